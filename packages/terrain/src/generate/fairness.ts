// What every map that we make keeps to. All of these numbers are ours.

/** The least distance between two sites: a computer, and a parked robot on each side. */
export const MIN_SITE_SPACING = 64;
/** The most metal, in pixels, on the main route from a site to the next. */
export const MAX_ROUTE_METAL = 300;
/** The widest gap that a builder bridges from its edge, and so the widest vat. */
export const MAX_BRIDGE = 36;
