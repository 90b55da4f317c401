// @ts-check

/** Has the browser keep this release for use offline, and look for a newer one whenever the player comes back. */
export async function keepOffline() {
  // A site that frames the game gives each upload a new address, so kept ones would only pile up.
  if (window !== top || !("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("service-worker.js");
  document.addEventListener("visibilitychange", () => {
    // With no network there is nothing to find.
    if (!document.hidden) registration.update().catch(() => {});
  });
}
