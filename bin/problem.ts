/** Something the operator can put right. It is shown as its message alone, where a bug gets a stack trace. */
export class Problem extends Error {}

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export async function explainProblems(task: () => Promise<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (error instanceof Problem) console.error(error.message);
    else if (error instanceof Error && errorCode(error).startsWith("ERR_PARSE_ARGS"))
      console.error(`${error.message.split(/\.\s/)[0]}. Try --help.`);
    else if (error instanceof Error && "syscall" in error) console.error(error.message);
    else throw error;
    process.exit(1);
  }
}
