/** Getting one file, and making sure that it is this version's. */
import { eachChunk, STORED } from "./chunks.ts";
import { unpacked } from "./packed.ts";
import { live, type SiteFile } from "./version.ts";

export type Progress = (bytes: number) => void;

const underWay = new Set<AbortController>();

async function hashOf(body: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The reply as it is to be stored, with our type in place of the host's. Nothing if it differs. */
export async function verified(file: SiteFile, reply: Response): Promise<Response | undefined> {
  const body = await reply.arrayBuffer();
  // `mkdocs serve` edits pages as it sends them.
  if (!live && (await hashOf(body)) !== file.hash) return undefined;
  const headers = new Headers(reply.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  if (file.type) headers.set("Content-Type", file.type);
  headers.set(STORED, "yes");
  // Unpacked once here, and not at every start.
  return unpacked(file.url, new Response(body, { headers }));
}

async function request(file: SiteFile, cache: RequestCache, progress: Progress): Promise<Response> {
  const control = new AbortController();
  underWay.add(control);
  try {
    const reply = await fetch(file.url, { cache, signal: control.signal });
    if (!reply.ok) throw new Error(`${file.url} was answered with ${reply.status}.`);
    const chunks: BlobPart[] = [];
    let bytes = 0;
    await eachChunk(reply, (chunk) => {
      chunks.push(chunk);
      bytes += chunk.length;
      progress(Math.min(bytes, file.size));
    });
    return new Response(new Blob(chunks), { headers: reply.headers });
  } catch (error) {
    if (control.signal.aborted) return request(file, "reload", progress);
    throw error;
  } finally {
    underWay.delete(control);
  }
}

/** The copy that the page has just downloaded will do, if it is the right one. */
export async function download(file: SiteFile, progress: Progress): Promise<Response> {
  for (const cache of ["default", "reload"] as const) {
    const reply = await verified(file, await request(file, cache, progress));
    if (reply) return reply;
  }
  throw new Error(`${file.url} is not the file that was built.`);
}

/** No request is ever timed out, since its link may only be slow. The reader decides. */
export function restartDownloads(): void {
  for (const control of [...underWay]) control.abort();
}
