{ A central computer: it builds a few robots, arms them and gives them the program of robot.s. }
program Bot;

{$I libclient.inc}

const
  ROBOTS = 2;

procedure GiveUp(Why: AnsiString);
begin
  WriteLn(StdErr, Why);
  Halt(1);
end;

{ So that the bot can be started from any folder. }
function BesideExecutable(Name: AnsiString): AnsiString;
var
  Path: AnsiString;
begin
  Path := argv[0];
  while (Path <> '') and (Path[Length(Path)] <> '/') do SetLength(Path, Length(Path) - 1);
  BesideExecutable := Path + Name;
end;

procedure Play(const Code: TCode);
var
  Info: TGameInfo;
  Robot, I: BYTE;
begin
  for I := 1 to ROBOTS do
  begin
    OrderItem(OBJ_HAMMER);
    OrderItem(OBJ_STUN);
    OrderItem(OBJ_ROBOT);
  end;
  Robot := 0;
  { ReadGameInfo fails when the match is over. }
  while ReadGameInfo(@Info) = SUCCESS do
    if (Info.byLastRobotId <> NO_ROBOT) and (Info.byLastRobotId >= Robot) then
    begin
      GiveToRobot(Robot, OBJ_HAMMER);
      GiveToRobot(Robot, OBJ_STUN);
      if WriteRobotMemory(Robot, 0, Code.pwCode, Code.wLengh, 0) <> SUCCESS then
        WriteLn(StdErr, 'robot ', Robot, ' has no program: ', LastFailure);
      Inc(Robot);
    end;
end;

var
  Code: TCode;
  Port, BadDigit: WORD;
begin
  Val(ParamStr(2), Port, BadDigit);
  if (ParamCount <> 2) or (BadDigit <> 0) then GiveUp('usage: bot HOST PORT');
  if LoadObject(BesideExecutable('robot.o'), 0, @Code) <> SUCCESS then GiveUp(LastFailure);
  if Connect(ParamStr(1), Port) <> SUCCESS then GiveUp(LastFailure);
  Play(Code);
  Disconnect;
  FreeMem(Code.pwCode);
end.
