import { secureRandom, token } from "../../shared/random.ts";
import type { Env } from "../env.ts";
import { faultError, type StorageFault, storageFaultOf } from "../room/storage.ts";

// On a host's own machine each class of object has a folder, which the launcher binds. On Cloudflare none is bound,
// and nothing here makes a request.

/** More than a new room takes, so that the probe fails before any move does. */
const PROBE_BYTES = 256 * 1024;

/** The object of this name, unless it surely does not exist. workerd makes files for any object that is called. */
export async function findObject<Class extends Rpc.DurableObjectBranded>(
  namespace: DurableObjectNamespace<Class>,
  folder: Fetcher | undefined,
  name: string,
): Promise<DurableObjectStub<Class> | null> {
  const id = namespace.idFromName(name);
  const file = await folder?.fetch(`https://folder/${id}.sqlite`, { method: "HEAD" });
  // SQLite would take a file that was cut to nothing for a new one. Even an expired match leaves a header.
  if (file?.ok && file.headers.get("Content-Length") === "0") throw faultError("damaged");
  return file?.status === 404 ? null : namespace.get(id);
}

/** A room whose write fails is reset before it can tell anyone, so the disk is tried from outside it. */
export async function canSave({ ROOMS_FOLDER: folder }: Env): Promise<boolean> {
  if (!folder) return true;
  const probe = `https://folder/probe-${token(secureRandom)}`;
  const written = await folder.fetch(probe, { method: "PUT", body: new Uint8Array(PROBE_BYTES) }).catch(() => null);
  if (written?.ok) await folder.fetch(probe, { method: "DELETE" });
  return written?.ok === true;
}

/** Why a call to an object failed, or null if the reason is not known and it may be worth trying again. */
export async function diagnose(error: unknown, env: Env): Promise<StorageFault | null> {
  if (!(await canSave(env))) return "cannot-save";
  // workerd mostly keeps SQLite's reason for its log. On a disk that works, the file is to blame; on Cloudflare it may be anything.
  const isUnreadable = env.ROOMS_FOLDER && /^Error: internal error|SQLITE_CORRUPT/.test(`${error}`);
  return isUnreadable ? "damaged" : storageFaultOf(error);
}
