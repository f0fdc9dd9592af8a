// On the "table is full" page. A HEAD request asks whether a seat is free without taking it.

setInterval(async () => {
  const answer = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}, 3000);
