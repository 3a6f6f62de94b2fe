export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** `fileName` is not escaped, so it must be ASCII and never user input. */
export function download(fileName: string, contentType: string, content: BodyInit): Response {
  return new Response(content, {
    headers: { "Content-Type": contentType, "Content-Disposition": `attachment; filename="${fileName}"` },
  });
}
