// Small helpers for building pages. Text always goes in as text.

const $ = (id) => document.getElementById(id);
const embedded = (id) => JSON.parse($(id).textContent);
const whole = (number) => number.toLocaleString("en");
const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });
const plural = (count, one, many = `${one}s`) => `${whole(count)} ${count === 1 ? one : many}`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
