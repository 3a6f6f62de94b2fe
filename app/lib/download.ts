/** `fileName` is ours, in ASCII; never a user's text. */
export function download(fileName: string, contentType: string, content: BodyInit): Response {
  return new Response(content, {
    headers: { "Content-Type": contentType, "Content-Disposition": `attachment; filename="${fileName}"` },
  });
}
