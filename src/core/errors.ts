import { type Result, fail } from './result.js';

/** A bad argument, config, plug-in or word file: the program cannot start as it was asked to. */
export class SetupError extends Error {}

/** For the edge of the program, where a failure has nobody left to act on it. */
export function orThrow<T>(
  result: Result<T>,
  kind: new (message: string) => Error = SetupError,
): T {
  if (!result.ok) throw new kind(result.error);
  return result.value;
}

export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | null)?.code;
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** The cause in plain words. Errors from another realm fail `instanceof`, so go by shape. */
export function reasonOf(error: unknown): string {
  const message = (error as { message?: string } | null)?.message;
  return FILE_FAULTS[errorCode(error) ?? ''] ?? message ?? String(error);
}

/** Gives a mistake in the set-up as a Result, for a front end that can go on without it. */
export async function orFailure<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SetupError) return fail(error.message);
    throw error;
  }
}
