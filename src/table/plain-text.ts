/** Text without its byte-order mark, other line ends, or the no-break spaces that come with a copy from a web page. */
export function plainText(saved: string): string {
  return saved
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
}
