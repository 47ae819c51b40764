// Excel saves every cell that has a border or a colour, so a sheet of 20 words can be megabytes of empty cells.

const SHEET = /<(\w+:)?worksheet[\s>]/;
/** A cell or a row with no address is placed by counting those before it. */
const UNPLACED = /<(?:\w+:)?(?:c|row)(?=[\s/>])(?![^<>]*\sr=)/;
const EMPTY = /<((?:\w+:)?(?:c|row))\s[^<>]*(?:\/>|>\s*<\/\1>)\s*/g;

/** Any other XML is given back as it is. */
export function withoutEmptyCells(xml: string): string {
  if (!SHEET.test(xml.slice(0, 1000)) || UNPLACED.test(xml)) return xml;
  // The second pass takes the rows that the first has emptied.
  return xml.replace(EMPTY, '').replace(EMPTY, '');
}
