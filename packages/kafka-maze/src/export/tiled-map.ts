// The parts of Tiled's JSON format that we write. They are not read-only, since a map is made to be
// added to.

/** An object on a Tiled map, in pixels. One with a `gid` is held by its bottom left corner. */
export interface TiledObject {
  id: number;
  name: string;
  type: string;
  gid?: number;
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
  visible: boolean;
}

/** A map in the JSON format of the Tiled editor. */
export interface TiledMap {
  type: 'map';
  version: string;
  orientation: 'orthogonal';
  renderorder: 'right-down';
  infinite: false;
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  nextlayerid: number;
  nextobjectid: number;
  /** The cells, then the rooms, ends and doors. */
  layers: [
    {
      id: number;
      type: 'tilelayer';
      name: string;
      x: number;
      y: number;
      width: number;
      height: number;
      opacity: number;
      visible: boolean;
      data: number[];
    },
    {
      id: number;
      type: 'objectgroup';
      name: string;
      x: number;
      y: number;
      opacity: number;
      visible: boolean;
      draworder: 'index';
      objects: TiledObject[];
    },
  ];
  /** One tileset, whose walls have the property `collides`. */
  tilesets: {
    firstgid: number;
    name: string;
    image: string;
    imagewidth: number;
    imageheight: number;
    tilewidth: number;
    tileheight: number;
    tilecount: number;
    columns: number;
    margin: number;
    spacing: number;
    tiles: { id: number; properties: { name: string; type: string; value: unknown }[] }[];
  }[];
}
