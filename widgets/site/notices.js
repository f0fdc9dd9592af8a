// What the site says about itself: the wait for Python at the foot of the page, and news at the top.

const TROUBLES = {
  browser:
    "This browser is too old to run the tutor, though the lessons can be read. An iPhone or iPad needs " +
    "iOS 16.4 or later, with Lockdown Mode off for this site. On anything else, update the browser.",
  stalled: "The tutor's download has stalled. Check your connection. It will carry on if the signal returns.",
  download: "The tutor did not finish downloading. Check your connection.",
  damaged: "A file of the tutor's was damaged on its way here. If that happens again, try another network.",
  gone: "The site has changed since this page was opened.",
  start: "The tutor could not start. Close other tabs and apps, in case this device is short of memory.",
  python: "The tutor has stopped. Your progress is saved.",
};
const loading = document.getElementById("loading");
const news = document.getElementById("tutor-news");

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showProgress(share) {
  if (!loading.querySelector("progress")) {
    loading.setAttribute("role", "status");
    const bar = element("progress");
    bar.setAttribute("aria-label", "Loading the tutor");
    loading.replaceChildren(element("p", {}, "Getting the cards out. The first visit takes longest."), bar);
  }
  loading.hidden = false;
  loading.querySelector("progress").value = share;
}

export function hideProgress() {
  loading.hidden = true;
}

export function showTrouble(kind, tryAgain) {
  window.tutorStopped(TROUBLES[kind], tryAgain);
  // With nothing to try, it would only cover the lessons.
  if (!tryAgain) loading.append(element("button", { onclick: hideProgress }, "Dismiss"));
}

export function withdraw(topic) {
  news.querySelector(`[data-topic="${topic}"]`)?.remove();
}

/** `choices` are buttons by their labels, and any of them takes the news down. */
export function tell(topic, text, choices = {}) {
  const buttons = Object.entries(choices).map(([label, act]) => {
    const onclick = () => {
      withdraw(topic);
      act?.();
    };
    return element("button", { onclick }, label);
  });
  const item = element("div", {}, element("span", {}, text), ...buttons);
  item.dataset.topic = topic;
  withdraw(topic);
  news.append(item);
}
