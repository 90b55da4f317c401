// @ts-check

/**
 * SDL checks its framebuffer at every change of target, and each check waits for the graphics process. WebGL promises
 * that the one kind which the game uses is complete.
 */
export function skipFramebufferChecks() {
  const { prototype } = WebGLRenderingContext;
  prototype.checkFramebufferStatus = () => prototype.FRAMEBUFFER_COMPLETE;
}
