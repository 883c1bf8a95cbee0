import { type ErrorCode, VqError } from "@vq/core";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path.",
  ENOTDIR: "a part of the path is not a folder. Check the path.",
  EISDIR: "this is a folder, not a file.",
  EACCES: "permission is denied. Check who may read and write it.",
  EPERM: "permission is denied. Check who may read and write it, and that no other program has it open.",
  EBUSY: "another program has it open. Close it there.",
  EROFS: "the disk is read-only. Choose another place.",
  ENOSPC: "the disk is full. Free some space, and run the same command again.",
  EFBIG: "the file would grow larger than this disk or account allows.",
  EEXIST: "a file is in the way of a folder of this name. Choose another path.",
  EDQUOT: "the disk quota is used up. Free some space, and run the same command again.",
};

/** Words a failure of the file system for the user. Any other error is returned as it is. */
export function fileError(error: unknown, file: string, code: ErrorCode = "input"): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  // Node puts this character for the bytes of a name that are not UTF-8, and then cannot find the file by it.
  if (error.code === "ENOENT" && file.includes("\ufffd")) {
    const message = "its name is not in UTF-8, as happens to accents in a zip from Windows. Rename it, or use convmv.";
    return new VqError(code, message, { file });
  }
  return new VqError(code, REASONS[String(error.code)] ?? error.message, { file });
}
