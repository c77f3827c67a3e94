{ The nine routines of a Bubble World computer, for Free Pascal. Include this file after your
  program's heading and its uses clause, if it has one. It needs no unit, and calls the C library.

  Each routine returns SUCCESS or FAILURE. A request blocks for one round of 42 cycles, refused or
  not. Once the match is over for your computer they all fail at once, so loop on
  "while ReadGameInfo(@Info) = SUCCESS". There is one connection, for one thread.

  It speaks version 1 of the protocol. Names that start with Bw are private. }

{$push}
{$R-}{$Q-}{$I-}{$B-}{$T-}
{ In any mode, string is AnsiString here: a path may be longer than 255 bytes. }
{$H+}

type
  { What ReadGameInfo fills in. }
  TGameInfo = record
    dwDate: DWORD;       { the cycles done }
    wHealth: WORD;       { of your computer }
    wEnergy: WORD;
    byItemBuilt: BYTE;   { what the factory is making, or OBJ_NONE }
    byLastRobotId: BYTE; { your newest robot, or NO_ROBOT }
    bySOS: BYTE;         { the robot whose call is the oldest, or NO_ROBOT }
  end;
  PGameInfo = ^TGameInfo;

  { What LoadObject fills in. }
  TCode = record
    wLengh: WORD;  { in words; spelt as it was in 1998 }
    pwCode: PWORD; { from GetMem: FreeMem it when you have done with it }
  end;
  PCode = ^TCode;

const
  { What every routine returns. }
  FAILURE = 0;
  SUCCESS = 1;

  NO_ROBOT = $FF;
  { The wReset that leaves a program where it is. }
  KEEP_PC = $FFFF;

  { What a factory makes. }
  OBJ_NONE = 0;
  OBJ_BUILD = 1;
  OBJ_HAMMER = 2;
  OBJ_STUN = 3;
  OBJ_LAUNCH = 4;
  OBJ_MISSILE = 5;
  OBJ_RAM = 6;
  OBJ_ROBOT = 7;

  { What a robot's arm can touch. }
  MAT_EMPTY = 0;
  MAT_BUILD_BEAM = 1;
  MAT_STUN_BEAM = 2;
  MAT_BUILDING = 3;
  MAT_CAMERA_RAY = 4;
  MAT_ACID = 5;
  MAT_MISSILE = 6;
  MAT_METAL = 7;
  MAT_ADAMANTITE = 8;
  MAT_ROBOT = 9;
  MAT_COMPUTER = 10;
  MAT_ZONE = 11;

  { The addresses of a robot's I/O words: the names of ioram.i, after IO_. }
  IO_PC = $FE00;
  IO_SPEED = $FE01;
  IO_ARM = $FE02;
  IO_CAMERA = $FE03;
  IO_TOOL = $FE04;
  IO_ACTIVE = $FE05;
  IO_ACTOUTIL = $FE05;
  IO_TURNS = $FE06;
  IO_SOS = $FE07;
  IO_ALIVE = $FE08;
  IO_VPLA = $FE09;
  IO_RACE = $FF00;
  IO_DISTANCE = $FF01;
  IO_TOUCH = $FF02;
  IO_TOUCH_RACE = $FF03;
  IO_TOUCH_ID = $FF04;
  IO_TOUCH_VPLA = $FF05;
  IO_X = $FF06;
  IO_Y = $FF07;
  IO_MISSILES = $FF08;
  IO_HEALTH = $FF09;
  IO_TOOLS = $FF0A;

{ ---- The C library ---- }

const
  BwStream = 1;
  BwTcp = 6;
  BwNoDelay = 1;
  BwInterrupted = 4;
  BwReadable = 1;
  BwWritable = 4;
{$ifdef linux}
  BwInProgress = 115;
  BwSocketLevel = 1;
  BwSocketError = 4;
  BwSendTimeout = 21;
  BwNoSignal = $4000;
  BwMonotonic = 1;
{$else}
  BwInProgress = 36;
  BwSocketLevel = $FFFF;
  BwSocketError = $1007;
  BwSendTimeout = $1005;
  BwNoSignal = {$ifdef darwin} $80000 {$else} $20000 {$endif};
  BwMonotonic = {$ifdef darwin} 6 {$else} 4 {$endif};
{$endif}

{$packrecords c}
type
  BwAddressPointer = ^BwAddress;
  BwAddress = record
    Flags, Family, SocketType, Protocol: LongInt;
    Size: DWORD;
{$ifdef linux}
    Target, Name: Pointer;
{$else}
    Name, Target: Pointer;
{$endif}
    Next: BwAddressPointer;
  end;
  BwPollEntry = record
    Socket: LongInt;
    Wanted, Happened: SmallInt;
  end;
{$packrecords default}

function BwGetAddresses(Host, Service: PChar; Hints, Found: Pointer): LongInt;
  cdecl; external 'c' name 'getaddrinfo';
procedure BwFreeAddresses(List: Pointer); cdecl; external 'c' name 'freeaddrinfo';
function BwSocket(Family, SocketType, Protocol: LongInt): LongInt;
  cdecl; external 'c' name 'socket';
function BwSetOption(Socket, Level, Option: LongInt; Value: Pointer; Size: DWORD): LongInt;
  cdecl; external 'c' name 'setsockopt';
function BwGetOption(Socket, Level, Option: LongInt; Value, Size: Pointer): LongInt;
  cdecl; external 'c' name 'getsockopt';
function BwPoll(Entries: Pointer; Count: SizeUInt; Ms: LongInt): LongInt;
  cdecl; external 'c' name 'poll';
function BwGetTime(Clock: LongInt; Time: Pointer): LongInt; cdecl; external 'c' name 'clock_gettime';
function BwConnect(Socket: LongInt; Target: Pointer; Size: DWORD): LongInt;
  cdecl; external 'c' name 'connect';
function BwSend(Socket: LongInt; Bytes: Pointer; Size: SizeUInt; Flags: LongInt): SizeInt;
  cdecl; external 'c' name 'send';
function BwRecv(Socket: LongInt; Bytes: Pointer; Size: SizeUInt; Flags: LongInt): SizeInt;
  cdecl; external 'c' name 'recv';
function BwClose(Socket: LongInt): LongInt; cdecl; external 'c' name 'close';
function BwGetEnv(Variable: PChar): PChar; cdecl; external 'c' name 'getenv';
function BwErrno: PLongInt;
  cdecl; external 'c' name {$ifdef linux} '__errno_location' {$else} '__error' {$endif};

{ ---- Waiting. A signal may interrupt any wait, so the limit is a date and not a duration. ---- }

var
  { When Connect gives up, by BwNowMs; 0 outside it, as a round lasts as long as the others think. }
  BwDeadline: Int64 = 0;

function BwNowMs: Int64;
var
  Time: array[0..1] of SizeInt;
begin
  BwGetTime(BwMonotonic, @Time);
  BwNowMs := Int64(Time[0]) * 1000 + Time[1] div 1000000;
end;

{ Says whether the socket became ready before the deadline. }
function BwAwait(Socket: LongInt; Event: SmallInt): Boolean;
var
  Entry: BwPollEntry;
  Left: Int64;
  Ready: LongInt;
begin
  Entry.Socket := Socket;
  Entry.Wanted := Event;
  repeat
    Left := BwDeadline - BwNowMs;
    if Left <= 0 then Exit(False);
    Ready := BwPoll(@Entry, 1, Left);
  until (Ready > 0) or ((Ready < 0) and (BwErrno^ <> BwInterrupted));
  BwAwait := Ready > 0;
end;

{ ---- Frames ---- }

const
  BwBasePort = 4242;
  BwProtocolVersion = 1;
  BwWelcomeSeconds = 30;
  BwMaxTokenBytes = 255;
  BwMaxTextBytes = 1000;
  BwMemoryWords = 65536;
  BwLengthBytes = 4;
  BwMaxFrameBytes = 2 * BwMemoryWords + 16;
  BwLost = 'the connection to the server was lost';
  BwGarbage = 'the server sent garbage';
  BwNotConnected = 'not connected';

  BwHello = $01;
  BwRequest = $02;
  BwLeave = $03;
  BwNote = $04;
  BwWelcome = $81;
  BwAnswer = $82;
  BwGoodbye = $83;

var
  BwServer: LongInt = -1;
  { From Connect to Disconnect, even when the server has gone in between. }
  BwJoined: Boolean = False;
  BwFailure: string = '';
  { Why there is no server. }
  BwFarewell: string = BwNotConnected;
  { The frame being written, with its length in front, or the one just read, without. }
  BwFrame: array[0..BwLengthBytes + BwMaxFrameBytes - 1] of BYTE;
  BwFrameSize: LongInt;

function BwFail(Why: string): WORD;
begin
  BwFailure := Why;
  BwFail := FAILURE;
end;

{ Not of 1998: why the latest FAILURE happened. For a refusal it is the code, as 'no-such-robot'. }
function LastFailure: string;
begin
  LastFailure := BwFailure;
end;

function BwDigits(Value: LongInt): string;
var
  Digits: string;
begin
  Str(Value, Digits);
  BwDigits := Digits;
end;

function BwWordAt(Bytes: PByte; Offset: LongInt): WORD;
begin
  BwWordAt := Bytes[Offset] or (WORD(Bytes[Offset + 1]) shl 8);
end;

function BwDwordAt(Bytes: PByte; Offset: LongInt): DWORD;
begin
  BwDwordAt := BwWordAt(Bytes, Offset) or (DWORD(BwWordAt(Bytes, Offset + 2)) shl 16);
end;

procedure BwPut(Value: DWORD; Bytes: LongInt);
var
  I: LongInt;
begin
  for I := 0 to Bytes - 1 do BwFrame[BwFrameSize + I] := BYTE(Value shr (8 * I));
  Inc(BwFrameSize, Bytes);
end;

procedure BwPutText(Letters: string);
var
  I: LongInt;
begin
  for I := 1 to Length(Letters) do
    if I <= BwMaxTextBytes then BwPut(Ord(Letters[I]), 1);
end;

procedure BwStartFrame(Kind: BYTE);
begin
  BwFrameSize := BwLengthBytes;
  BwPut(Kind, 1);
end;

function BwHangUp(Why: string): WORD;
begin
  if BwServer >= 0 then BwClose(BwServer);
  BwServer := -1;
  BwFarewell := Why;
  BwHangUp := BwFail(Why);
end;

{ An error is left for the next read to find, as a goodbye may be waiting to explain it. }
procedure BwSendFrame;
var
  Size, Done, Count: LongInt;
begin
  Size := BwFrameSize;
  BwFrameSize := 0;
  BwPut(Size - BwLengthBytes, BwLengthBytes);
  Done := 0;
  while Done < Size do
  begin
    Count := BwSend(BwServer, @BwFrame[Done], Size - Done, BwNoSignal);
    if Count >= 0 then Inc(Done, Count)
    else if BwErrno^ <> BwInterrupted then Exit;
  end;
end;

function BwReceive(Size: LongInt): WORD;
var
  Count: LongInt;
begin
  BwFrameSize := 0;
  while BwFrameSize < Size do
  begin
    if (BwDeadline > 0) and not BwAwait(BwServer, BwReadable) then Exit(BwHangUp(BwLost));
    Count := BwRecv(BwServer, @BwFrame[BwFrameSize], Size - BwFrameSize, 0);
    if Count > 0 then Inc(BwFrameSize, Count)
    else if (Count = 0) or (BwErrno^ <> BwInterrupted) then Exit(BwHangUp(BwLost));
  end;
  BwReceive := SUCCESS;
end;

function BwReadGoodbye: WORD;
var
  Why: string;
  I: LongInt;
begin
  Why := '';
  { It is the server's text, and is likely to be printed. }
  for I := 2 to BwFrameSize - 1 do
    if BwFrame[I] in [32..126] then Why := Why + Chr(BwFrame[I]) else Why := Why + '?';
  BwReadGoodbye := BwHangUp(Why);
end;

{ Sends the frame, and reads in its place a reply of that kind and of that size or more. }
function BwExchange(Kind: BYTE; Size: LongInt): WORD;
var
  Claimed: DWORD;
begin
  if BwServer < 0 then Exit(BwFail(BwFarewell));
  BwSendFrame;
  if BwReceive(BwLengthBytes) = FAILURE then Exit(FAILURE);
  Claimed := BwDwordAt(@BwFrame, 0);
  if (Claimed < 1) or (Claimed > BwMaxFrameBytes) then Exit(BwHangUp(BwGarbage));
  if BwReceive(Claimed) = FAILURE then Exit(FAILURE);
  if BwFrame[0] = BwGoodbye then Exit(BwReadGoodbye);
  if (BwFrame[0] <> Kind) or (BwFrameSize < Size) then Exit(BwHangUp(BwGarbage));
  BwExchange := SUCCESS;
end;

{ ---- Joining and leaving ---- }

{ 0 is no limit. }
procedure BwLimitSending(Socket, Microseconds: LongInt);
var
  Limit: array[0..1] of SizeInt;
begin
  Limit[0] := 0;
  Limit[1] := Microseconds;
  BwSetOption(Socket, BwSocketLevel, BwSendTimeout, @Limit, SizeOf(Limit));
end;

{ A connect that is interrupted or runs out of its time goes on by itself, and can be waited for. }
function BwConnectInTime(Socket: LongInt; const Address: BwAddress): Boolean;
var
  Problem: LongInt;
  Size: DWORD;
begin
  Problem := 0;
  Size := SizeOf(Problem);
  BwLimitSending(Socket, 1);
  if BwConnect(Socket, Address.Target, Address.Size) <> 0 then
  begin
    if (BwErrno^ <> BwInProgress) and (BwErrno^ <> BwInterrupted) then Exit(False);
    if not BwAwait(Socket, BwWritable) then Exit(False);
    if BwGetOption(Socket, BwSocketLevel, BwSocketError, @Problem, @Size) <> 0 then Exit(False);
  end;
  BwLimitSending(Socket, 0);
  BwConnectInTime := Problem = 0;
end;

function BwDial(const Address: BwAddress): LongInt;
var
  Socket, Enabled: LongInt;
begin
  Socket := BwSocket(Address.Family, Address.SocketType, Address.Protocol);
  if Socket < 0 then Exit(-1);
  Enabled := 1;
  BwSetOption(Socket, BwTcp, BwNoDelay, @Enabled, SizeOf(Enabled));
  if BwConnectInTime(Socket, Address) then Exit(Socket);
  BwClose(Socket);
  BwDial := -1;
end;

function BwDescribe(Host: string; Port: WORD): string;
begin
  BwDescribe := 'port ' + BwDigits(Port) + ' (TCP ' + BwDigits(BwBasePort + Port) + ') of ' + Host;
end;

function BwOpenConnection(Host: string; Port: WORD): WORD;
var
  Hints: BwAddress;
  Addresses, Address: BwAddressPointer;
  Service: string;
begin
  Service := BwDigits(BwBasePort + Port);
  Hints := Default(BwAddress);
  Hints.SocketType := BwStream;
  if BwGetAddresses(PChar(Host), PChar(Service), @Hints, @Addresses) <> 0 then
    Exit(BwFail('the host ' + Host + ' is unknown'));
  Address := Addresses;
  while (Address <> nil) and (BwServer < 0) do
  begin
    BwServer := BwDial(Address^);
    Address := Address^.Next;
  end;
  BwFreeAddresses(Addresses);
  if BwServer >= 0 then Exit(SUCCESS);
  BwOpenConnection := BwFail('no server listens on ' + BwDescribe(Host, Port));
end;

function BwGreet(Token: string): WORD;
begin
  BwStartFrame(BwHello);
  BwPutText('BWTP');
  BwPut(BwProtocolVersion, 2);
  BwPutText(Token);
  if BwExchange(BwWelcome, 3) = FAILURE then Exit(FAILURE);
  if BwWordAt(@BwFrame, 1) <> BwProtocolVersion then Exit(BwHangUp(BwGarbage));
  BwGreet := SUCCESS;
end;

{ Takes a seat. Port n is TCP port 4242 + n. The seat's token, if any, is read from BW_TOKEN. }
function Connect(Host: string; Port: WORD): WORD;
var
  Token: string;
begin
  Token := BwGetEnv('BW_TOKEN');
  if BwServer >= 0 then Exit(BwFail('already connected'));
  if Port > $FFFF - BwBasePort then
    Exit(BwFail('the port must be from 0 to ' + BwDigits($FFFF - BwBasePort)));
  if Length(Token) > BwMaxTokenBytes then Exit(BwFail('BW_TOKEN is too long'));
  BwDeadline := BwNowMs + BwWelcomeSeconds * 1000;
  Connect := FAILURE;
  if (BwOpenConnection(Host, Port) = SUCCESS) and (BwGreet(Token) = SUCCESS) then
  begin
    BwJoined := True;
    Connect := SUCCESS;
  end
  else if BwNowMs >= BwDeadline then
    BwFail('no welcome came from ' + BwDescribe(Host, Port) + ' within ' +
      BwDigits(BwWelcomeSeconds) + ' s');
  BwDeadline := 0;
end;

{ Leaves the match. Your robots play on. }
function Disconnect: WORD;
begin
  if not BwJoined then Exit(BwFail(BwNotConnected));
  BwJoined := False;
  if BwServer < 0 then Exit(SUCCESS);
  BwStartFrame(BwLeave);
  BwPut(0, 1);
  BwSendFrame;
  BwClose(BwServer);
  BwServer := -1;
  BwFarewell := BwNotConnected;
  Disconnect := SUCCESS;
end;

{ ---- Requests ---- }

const
  BwOrderItem = 1;
  BwReadMemory = 2;
  BwWriteMemory = 3;
  BwGive = 4;
  BwTake = 5;
  BwReadGameInfo = 6;

  { An answer is its kind, whether it is the last, its status, and then what was asked for. }
  BwStatusAt = 2;
  BwDataAt = 3;
  BwGameInfoBytes = 11;
  BwReasons: array[1..14] of string = (
    'malformed-request', 'match-over', 'computer-dead', 'unknown-item', 'not-enough-energy',
    'too-many-orders', 'no-ids-left', 'no-such-robot', 'out-of-range', 'not-a-part',
    'too-many-transfers', 'carrying-limit', 'disconnected', 'not-in-zone');
  { A status after the thirteenth comes second, behind one that every client knows. }
  BwFirstStatuses = 13;
  BwStandInStatus = 9;

procedure BwStartRequest(Code: BYTE);
begin
  BwStartFrame(BwRequest);
  BwPut(Code, 1);
end;

function BwAsk(DataBytes: LongInt): WORD;
var
  Status: BYTE;
begin
  if BwExchange(BwAnswer, BwDataAt) = FAILURE then Exit(FAILURE);
  Status := BwFrame[BwStatusAt];
  if Status > BwFirstStatuses then Exit(BwHangUp(BwGarbage));
  if (Status = BwStandInStatus) and (BwFrameSize > BwDataAt) and
    (BwFrame[BwDataAt] in [BwFirstStatuses + 1..High(BwReasons)]) then Status := BwFrame[BwDataAt];
  if Status <> 0 then Exit(BwFail(BwReasons[Status]));
  if BwFrameSize < BwDataAt + DataBytes then Exit(BwHangUp(BwGarbage));
  BwAsk := SUCCESS;
end;

{ Pays for an OBJ_ item and puts it in the factory's queue. }
function OrderItem(byObjectId: BYTE): WORD;
begin
  BwStartRequest(BwOrderItem);
  BwPut(byObjectId, 1);
  OrderItem := BwAsk(0);
end;

procedure BwStartMemoryRequest(Code, Robot: BYTE; Address, Count: WORD);
begin
  BwStartRequest(Code);
  BwPut(Robot, 1);
  BwPut(Address, 2);
  BwPut(Count, 4);
end;

{ Reads exactly wMaxData physical words into pwData, which is left alone on FAILURE. }
function ReadRobotMemory(byRobot: BYTE; wAddress: WORD; pwData: PWORD; wMaxData: WORD): WORD;
var
  I: LongInt;
begin
  if (pwData = nil) and (wMaxData > 0) then Exit(BwFail('pwData is nil'));
  BwStartMemoryRequest(BwReadMemory, byRobot, wAddress, wMaxData);
  if BwAsk(2 * LongInt(wMaxData)) = FAILURE then Exit(FAILURE);
  for I := 0 to LongInt(wMaxData) - 1 do pwData[I] := BwWordAt(@BwFrame, BwDataAt + 2 * I);
  ReadRobotMemory := SUCCESS;
end;

{ Writes exactly wMaxData physical words, then sets PC to wReset, unless that is KEEP_PC. }
function WriteRobotMemory(byRobot: BYTE; wAddress: WORD; pwData: PWORD;
  wMaxData, wReset: WORD): WORD;
var
  I: LongInt;
begin
  if (pwData = nil) and (wMaxData > 0) then Exit(BwFail('pwData is nil'));
  BwStartMemoryRequest(BwWriteMemory, byRobot, wAddress, wMaxData);
  for I := 0 to LongInt(wMaxData) - 1 do BwPut(pwData[I], 2);
  BwPut(wReset, 2);
  WriteRobotMemory := BwAsk(0);
end;

function BwAskTransfer(Code, Robot, Item: BYTE): WORD;
begin
  BwStartRequest(Code);
  BwPut(Robot, 1);
  BwPut(Item, 1);
  BwAskTransfer := BwAsk(0);
end;

{ Has a part fitted when it is in stock and the robot is in your zone. }
function GiveToRobot(byRobot, byObjectId: BYTE): WORD;
begin
  GiveToRobot := BwAskTransfer(BwGive, byRobot, byObjectId);
end;

{ Has a part put back in stock when the robot is in your zone. }
function TakeFromRobot(byRobot, byObjectId: BYTE): WORD;
begin
  TakeFromRobot := BwAskTransfer(BwTake, byRobot, byObjectId);
end;

{ Tells how your computer stands, and takes the oldest SOS out of its queue. }
function ReadGameInfo(pGI: PGameInfo): WORD;
begin
  if pGI = nil then Exit(BwFail('pGI is nil'));
  BwStartRequest(BwReadGameInfo);
  if BwAsk(BwGameInfoBytes) = FAILURE then Exit(FAILURE);
  pGI^.dwDate := BwDwordAt(@BwFrame, BwDataAt);
  pGI^.wHealth := BwWordAt(@BwFrame, BwDataAt + 4);
  pGI^.wEnergy := BwWordAt(@BwFrame, BwDataAt + 6);
  pGI^.byItemBuilt := BwFrame[BwDataAt + 8];
  pGI^.byLastRobotId := BwFrame[BwDataAt + 9];
  pGI^.bySOS := BwFrame[BwDataAt + 10];
  ReadGameInfo := SUCCESS;
end;

{ ---- Notes, which get no answer ---- }

function BwSendNote(Words: string; HasPlace: Boolean; X, Y: LongInt): WORD;
begin
  if BwServer < 0 then Exit(BwFail(BwFarewell));
  BwStartFrame(BwNote);
  BwPut(Ord(HasPlace), 1);
  BwPut(DWORD(X), 2);
  BwPut(DWORD(Y), 2);
  BwPutText(Words);
  BwSendFrame;
  BwSendNote := SUCCESS;
end;

{ Not of 1998: keeps up to 200 characters of UTF-8 in the replay. It takes no game time. }
function WriteNote(szText: string): WORD;
begin
  WriteNote := BwSendNote(szText, False, 0, 0);
end;

{ The same, about a place that is counted as IO_X and IO_Y are. Those words can be given as read. }
function WriteNoteAt(szText: string; X, Y: LongInt): WORD;
begin
  WriteNoteAt := BwSendNote(szText, True, X, Y);
end;

{ ---- Object files. These functions give '', or else what is wrong with the file. ---- }

const
  BwObjectMagic: array[0..3] of Char = 'R42O';
  BwObjectVersion = 1;
  BwHeaderBytes = 10;
  BwChecksumBytes = 4;
  BwMaxBodyBytes = 32 * 1024 * 1024;
  BwCut = 'it is cut short';
  BwDamaged = 'it is damaged';

function BwAddToCrc(Crc: DWORD; Bytes: PByte; Count: LongInt): DWORD;
var
  I, Bit: LongInt;
begin
  for I := 0 to Count - 1 do
  begin
    Crc := Crc xor Bytes[I];
    for Bit := 1 to 8 do
      if Odd(Crc) then Crc := (Crc shr 1) xor DWORD($EDB88320) else Crc := Crc shr 1;
  end;
  BwAddToCrc := Crc;
end;

{ Checks the envelope. The caller frees Body, whatever happens. }
function BwReadBody(var Source: file; var Body: PByte; var Size: DWORD): string;
var
  Header: array[0..BwHeaderBytes - 1] of BYTE;
  Count, I: LongInt;
  Crc: DWORD;
begin
  Count := 0;
  BlockRead(Source, PByte(@Header)^, BwHeaderBytes, Count);
  for I := 0 to High(BwObjectMagic) do
    if (I < Count) and (Chr(Header[I]) <> BwObjectMagic[I]) then Exit('it is not an R42 object');
  if Count < BwHeaderBytes then Exit(BwCut);
  if BwWordAt(@Header, 4) > BwObjectVersion then Exit('its format is newer than this library');
  Size := BwDwordAt(@Header, 6);
  if (BwWordAt(@Header, 4) = 0) or (Size > BwMaxBodyBytes) then Exit(BwDamaged);
  { One byte more is asked for, to see that the file ends where it should. }
  GetMem(Body, Size + BwChecksumBytes + 1);
  BlockRead(Source, Body^, Size + BwChecksumBytes + 1, Count);
  if Count < LongInt(Size) + BwChecksumBytes then Exit(BwCut);
  if Count > LongInt(Size) + BwChecksumBytes then Exit(BwDamaged);
  Crc := BwAddToCrc(BwAddToCrc(High(DWORD), @Header, BwHeaderBytes), Body, Size);
  if (Crc xor High(DWORD)) <> BwDwordAt(Body, Size) then Exit(BwDamaged);
  BwReadBody := '';
end;

{ A body starts with two lists of words, each after its count: the code, then the relocations. }
function BwRelocate(Body: PByte; Size: LongInt; Address: WORD; var Code: TCode): string;
var
  Count, Moved, Offsets, Offset, Previous, I: LongInt;
begin
  if (Size < 8) or (BwDwordAt(Body, 0) > DWORD((Size - 8) div 2)) then Exit(BwDamaged);
  Count := BwDwordAt(Body, 0);
  Offsets := 8 + 2 * Count;
  if BwDwordAt(Body, Offsets - 4) > DWORD((Size - Offsets) div 2) then Exit(BwDamaged);
  Moved := BwDwordAt(Body, Offsets - 4);
  Previous := -1;
  for I := 0 to Moved - 1 do
  begin
    Offset := BwWordAt(Body, Offsets + 2 * I);
    if (Offset >= Count) or (Offset <= Previous) then Exit(BwDamaged);
    Previous := Offset;
  end;
  if (Count > $FFFF) or (Address + Count > BwMemoryWords) then
    Exit('it does not fit at that address');
  GetMem(Code.pwCode, 2 * Count + 2);
  Code.wLengh := Count;
  for I := 0 to Count - 1 do Code.pwCode[I] := BwWordAt(Body, 4 + 2 * I);
  for I := 0 to Moved - 1 do Inc(Code.pwCode[BwWordAt(Body, Offsets + 2 * I)], Address);
  BwRelocate := '';
end;

function BwOpenToRead(var Source: file): Boolean;
var
  Mode: BYTE;
begin
  Mode := FileMode;
  FileMode := 0;
  Reset(Source, 1);
  FileMode := Mode;
  BwOpenToRead := IOResult = 0;
end;

{ Reads a .o file of AsmR42 and relocates it to wAddress. It needs no server and no game time. }
function LoadObject(szFile: string; wAddress: WORD; pCod: PCode): WORD;
var
  Source: file;
  Body: PByte;
  Size: DWORD;
  Problem: string;
begin
  if pCod = nil then Exit(BwFail('pCod is nil'));
  pCod^.wLengh := 0;
  pCod^.pwCode := nil;
  Assign(Source, szFile);
  { To Reset, an empty name is the standard input. }
  if (szFile = '') or not BwOpenToRead(Source) then
    Exit(BwFail('cannot load ' + szFile + ': it is missing or unreadable'));
  Body := nil;
  Size := 0;
  Problem := BwReadBody(Source, Body, Size);
  if IOResult <> 0 then Problem := 'it is missing or unreadable';
  Close(Source);
  InOutRes := 0;
  if Problem = '' then Problem := BwRelocate(Body, Size, wAddress, pCod^);
  FreeMem(Body);
  if Problem <> '' then Exit(BwFail('cannot load ' + szFile + ': ' + Problem));
  LoadObject := SUCCESS;
end;

{$pop}
