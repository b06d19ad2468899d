const videoId = /^[\w-]{11}$/;
const videoPath = /^\/(?:embed|shorts|live|v)\/([^/]+)/;

/** The id of a YouTube video, from the id itself or from any address that YouTube gives for it. */
export function parseVideoId(typed: string): string | null {
  if (videoId.test(typed)) return typed;

  const address = /^https?:\/\//i.test(typed) ? typed : `https://${typed}`;
  const id = URL.canParse(address) ? findIn(new URL(address)) : null;
  return id && videoId.test(id) ? id : null;
}

function findIn({ hostname, pathname, searchParams }: URL): string | null | undefined {
  if (hostname === "youtu.be") return pathname.split("/")[1];
  if (!/(^|\.)youtube(-nocookie)?\.com$/.test(hostname)) return null;
  return videoPath.exec(pathname)?.[1] ?? searchParams.get("v");
}

export const videoAddress = (id: string): string => `https://youtu.be/${id}`;
