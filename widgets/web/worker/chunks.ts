/** The header of a reply that comes whole from the offline copy, and not in chunks from a host. */
export const STORED = "X-Tableside-Stored";

/** Reads a reply as it arrives. Safari cannot iterate over a stream. */
export async function eachChunk(
  reply: Response,
  take: (chunk: Uint8Array<ArrayBuffer>) => void,
): Promise<void> {
  const reader = reply.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    take(value);
  }
}
