export { LIMITS } from "../limits.ts";
export {
  type ColumnOptions,
  findColumn,
  labelColumn,
  type NumberColumnOptions,
  numberColumn,
  pathColumn,
  requireColumn,
  textColumn,
  throwFaults,
} from "./columns.ts";
export { type ReadTableOptions, readTable } from "./read.ts";
export type { DecimalMark, Row, Sheet } from "./sheet.ts";
export {
  type Cell,
  type Column,
  createTableWriter,
  formatTable,
  type TableFormat,
  type TableWriter,
  type TableWriterOptions,
  tableFormatOf,
} from "./writer.ts";
