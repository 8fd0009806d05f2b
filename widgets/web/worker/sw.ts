/** Stores one whole version of the site, and serves only from that. */
import { setCacheNameDetails } from "workbox-core";
import { PrecacheController } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Written above this script by the build. `live` is for `mkdocs serve`, whose pages change. */
declare const SITE: {
  live: boolean;
  files: { url: string; revision: string | null; integrity?: string; size: number }[];
};

const scope = self.registration.scope;
const address = (path: string) => new URL(path, scope).href;
const sizes = new Map(SITE.files.map(({ url, size }) => [address(url), size]));
const total = SITE.files.reduce((sum, { size }) => sum + size, 0);

async function tell(news: object): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) if (page.url.startsWith(scope)) page.postMessage(news);
}

let downloaded = 0;
setCacheNameDetails({ prefix: "tableside" });
const store = new PrecacheController({
  plugins: [
    {
      async handlerDidComplete({ event, request, error }) {
        if (event.type !== "install" || error) return;
        downloaded += sizes.get(request.url) ?? 0;
        await tell({ saved: downloaded / total });
      },
    },
  ],
});
store.addToCacheList(SITE.files);

/** A file that has gone from the cache is fetched again, and kept if it is this version's. */
function stored(url: string, event: ExtendableEvent): [Promise<Response>, Promise<void>] {
  const cacheKey = store.getCacheKeyForURL(url) ?? url;
  const params = { cacheKey, integrity: store.getIntegrityForCacheKey(cacheKey) };
  return store.strategy.handleAll({ event, request: new Request(url), params });
}

async function missing(): Promise<string[]> {
  const cache = await caches.open(store.strategy.cacheName);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const wanted = [...store.getURLsToCacheKeys()];
  return wanted.filter(([, key]) => !kept.has(key)).map(([url]) => url);
}

async function check(event: ExtendableEvent): Promise<void> {
  const gone = await missing();
  await tell({ whole: gone.length === 0 });
  if (gone.length === 0) return;
  await Promise.allSettled(gone.flatMap((url) => stored(url, event)));
  await tell({ whole: (await missing()).length === 0 });
}

async function notFound(event: FetchEvent): Promise<Response> {
  const page = await (await stored(address("404.html"), event)[0]).text();
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const body = page.replace(/<base href="[^"]*">/, `<base href="${scope}">`);
  return new Response(body, { status: 404, headers });
}

function answer(event: FetchEvent): Promise<Response> | undefined {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.origin + url.pathname;
  const file = path.endsWith("/") ? `${path}index.html` : path;
  if (sizes.has(file)) {
    const kept = () => stored(file, event)[0];
    // Only a wiped cache beside a newer site fails here. The page then finds the update.
    return SITE.live ? fetch(request).catch(kept) : kept().catch(() => fetch(request));
  }
  if (sizes.has(`${path}/index.html`)) {
    return Promise.resolve(Response.redirect(`${path}/${url.search}`));
  }
  return request.mode === "navigate" ? fetch(request).catch(() => notFound(event)) : undefined;
}

self.addEventListener("install", (event) => void store.install(event));

self.addEventListener("activate", (event) => {
  event.waitUntil(store.activate(event).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const response = event.request.method === "GET" ? answer(event) : undefined;
  if (response) event.respondWith(response);
});

self.addEventListener("message", (event) => {
  if (event.data === "update") void self.skipWaiting();
  if (event.data === "check") event.waitUntil(check(event));
});
