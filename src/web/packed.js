// Reads data that the page carries compressed, as `packed` in mod.rs writes it.

/**
 * @param {Element} element its text is the data
 * @returns {Response} to be read as text, as JSON or as bytes
 */
export function unpack(element) {
  const text = atob(element.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
