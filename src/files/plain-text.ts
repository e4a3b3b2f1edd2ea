/**
 * Text without its byte-order mark and other line ends, or what comes with a copy from a web page or a chat: no-break
 * spaces, and a code fence around it all. Its lines keep their numbers.
 */
export function plainText(saved: string): string {
  const plain = saved
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
  return /^\s*```/.test(plain) ? plain.replace(/^```\w* *$/gm, "") : plain;
}
