// @ts-check

/**
 * @param {string} url
 * @param {HTMLProgressElement} bar Its `max` is the file's size, which a host that compresses does not tell.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(url, bar) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value = received += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}
