export { LIMITS } from "../limits.ts";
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
