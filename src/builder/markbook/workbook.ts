// Writes an .xlsx file. Every text is a cell of text, so a name such as =1+1 never becomes a formula.
import { strToU8, zipSync } from 'fflate';
import { escaped } from '../../publish/markup';

export interface WorkSheet {
  name: string;
  /** The first is the header. */
  rows: (string | number | undefined)[][];
}

const OFFICE = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const RELATION = `${OFFICE}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Format 49 is Text, so that a cell also stays text when it is edited. Style 1 is plain, and style 2 is bold. */
const STYLES = `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1" quotePrefix="1"/><xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1" quotePrefix="1"/></cellXfs></styleSheet>`;

const columnName = (at: number): string =>
  (at > 25 ? columnName(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));

function cell(value: string | number | undefined, column: number, row: number): string {
  const place = `r="${columnName(column)}${row + 1}"`;
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
  // Excel reads `_x0041_` as a character.
  const text = value && escaped(value).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return text
    ? `<c ${place} t="inlineStr" s="${row ? 1 : 2}"><is><t xml:space="preserve">${text}</t></is></c>`
    : '';
}

const sheetXml = ({ rows }: WorkSheet, isRightToLeft: boolean): string =>
  `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0" rightToLeft="${Number(isRightToLeft)}"><pane xSplit="1" ySplit="1" topLeftCell="B2" state="frozen"/></sheetView></sheetViews><cols><col min="1" max="1" width="24" customWidth="1"/><col min="2" max="${rows[0].length}" width="17" customWidth="1"/></cols><sheetData>${rows
    .map(
      (values, row) =>
        `<row r="${row + 1}">${values.map((value, column) => cell(value, column, row)).join('')}</row>`,
    )
    .join('')}</sheetData></worksheet>`;

const relations = (links: [type: string, target: string][]): string =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships">${links
    .map(
      ([type, target], at) =>
        `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

export function writeWorkbook(sheets: WorkSheet[], isRightToLeft: boolean): Uint8Array {
  const parts = [
    ...sheets.map((_, at): [string, string] => ['worksheet', `sheet${at + 1}.xml`]),
    ['styles', 'styles.xml'] as [string, string],
  ];
  const files = {
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${[
      ['sheet.main', 'workbook.xml'],
      ...parts,
    ]
      .map(([type, name]) => `<Override PartName="/xl/${name}" ContentType="${TYPE}.${type}+xml"/>`)
      .join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${sheets
      .map(({ name }, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`)
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(parts),
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(
      sheets.map((sheet, at) => [`xl/sheet${at + 1}.xml`, sheetXml(sheet, isRightToLeft)]),
    ),
  };
  const encoded = Object.entries(files).map(
    ([name, xml]) => [name, strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`)] as const,
  );
  return zipSync(Object.fromEntries(encoded), { level: 3 });
}
