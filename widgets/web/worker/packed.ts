/** Python's archive travels gzipped, as a `.pack`. Any other file is given back as it came. */
export async function unpacked(url: string, reply: Response): Promise<Response> {
  if (!url.endsWith(".pack")) return reply;
  const bytes = reply.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(bytes).arrayBuffer(), { headers: reply.headers });
}
