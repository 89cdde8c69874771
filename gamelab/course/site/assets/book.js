// The contents: open where there is a margin for them, and marking the section being read.
(() => {
  const contents = document.querySelector(".contents details");
  if (!contents) return;
  const wide = matchMedia("(min-width: 1120px)");
  (wide.onchange = () => (contents.open = wide.matches))();
  const links = [...contents.querySelectorAll("a")];
  const heading = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));
  const mark = () => {
    const reached = (link) => heading(link).getBoundingClientRect().top < innerHeight / 3;
    const current = links.findLast(reached);
    for (const link of links) link.setAttribute("aria-current", link === current);
  };
  addEventListener("scroll", mark, { passive: true });
})();
