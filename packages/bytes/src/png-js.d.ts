declare module 'png-js' {
  export default class PNG {
    constructor(file: Uint8Array);
    readonly width: number;
    readonly height: number;
    readonly bits: number;
    readonly colorType: number;
    readonly pixelBitlength: number;
    readonly interlaceMethod: number;
    readonly palette: readonly number[];
    /** The zlib stream of the rows. */
    readonly imgData: Uint8Array;
    decodePixelsSync(): Uint8Array;
    copyToImageData(rgba: Uint8Array, rows: Uint8Array): void;
  }
}
