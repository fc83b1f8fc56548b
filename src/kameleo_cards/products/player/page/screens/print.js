// Three questions that lead to the right ready-made PDFs: which language, which paper, one side or two.

/** @import { Link } from "../types.js" */
/** @import { Context, Screen } from "./context.js" */
import { element } from "../dom.js";
import { screenHeader } from "./header.js";
import { icon } from "./icons.js";

/** @typedef {{language: string, paper: string, sides: number}} Printing */

const PAPER_NAMES = { a4: "A4", letter: "Letter" };
const COUNTRIES_WITH_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/i;

/**
 * @param {Link[]} links
 * @param {Printing} printing
 */
function linksFor(links, { language, paper, sides }) {
  return links.filter(
    (link) => link.language === language && link.paper === paper && link.sides.includes(sides),
  );
}

/**
 * A file opens in a tab of its own, so that offline the browser's error does not take the game's place.
 * @param {Context} context
 * @param {Link} link
 */
function fileButton({ words }, { product, path }) {
  return element(
    "a",
    { class: "button print-file", href: path, target: "_blank" },
    icon("print"),
    element("strong", {}, words.say(`player_pdf_${product}`)),
    element("span", {}, words.say(`player_pdf_${product}_note`)),
  );
}

/**
 * The files that suit the answers. A language that is not made for this paper is offered on A4.
 * @param {Context} context
 * @param {Printing} printing
 */
function filesAndAdvice(context, printing) {
  const { data, words } = context;
  const isOnThisPaper = linksFor(data.links, printing).length > 0;
  const links = linksFor(data.links, isOnThisPaper ? printing : { ...printing, paper: "a4" });
  const advice = words.say(printing.sides === 1 ? "player_print_one_side_how" : "player_print_two_sides_how");
  return [
    element("p", {}, advice),
    ...(isOnThisPaper ? [] : [element("p", { id: "notice" }, words.say("player_print_only_a4"))]),
    element("ul", {}, ...links.map((link) => element("li", {}, fileButton(context, link)))),
  ];
}

/**
 * The answers that were last given on this device, or else those that the browser's language suggests.
 * @param {Context} context
 * @returns {Printing}
 */
function firstAnswers({ data, language, progress }) {
  const saved = /** @param {keyof Printing} topic */ (topic) => progress.saved(`print:${topic}`);
  const usualPaper = COUNTRIES_WITH_LETTER.test(navigator.language) ? "letter" : "a4";
  return {
    language: data.languages.find(({ code }) => code === saved("language"))?.code ?? language.code,
    paper: Object.keys(PAPER_NAMES).find((paper) => paper === saved("paper")) ?? usualPaper,
    sides: saved("sides") === 1 ? 1 : 2,
  };
}

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function printScreen(context) {
  const { data, words } = context;
  const printing = firstAnswers(context);
  const files = element("div", { class: "print-files" }, ...filesAndAdvice(context, printing));

  /**
   * @template {keyof Printing} Topic
   * @param {Topic} topic
   * @param {[Printing[Topic], string][]} answers Each value with its label.
   */
  function question(topic, answers) {
    const choices = answers.map(([value, label]) => {
      const radio = element("input", {
        type: "radio",
        name: topic,
        value,
        checked: value === printing[topic],
      });
      radio.addEventListener("change", () => {
        printing[topic] = value;
        context.progress.save(`print:${topic}`, value);
        files.replaceChildren(...filesAndAdvice(context, printing));
      });
      const lang = topic === "language" && value;
      return element("label", { class: "button", lang }, radio, label);
    });
    return element("fieldset", {}, element("legend", {}, words.say(`player_print_${topic}`)), ...choices);
  }

  const questions = element(
    "div",
    { class: "print-questions" },
    question(
      "language",
      data.languages.map(({ code, name }) => [code, name]),
    ),
    question("paper", Object.entries(PAPER_NAMES)),
    question("sides", [
      [2, words.say("player_print_two_sides")],
      [1, words.say("player_print_one_side")],
    ]),
  );
  const page = element(
    "main",
    { class: "print" },
    screenHeader(context, { title: words.say("player_print") }),
    element("div", { class: "print-offer" }, questions, files),
  );
  return { element: page, leave() {} };
}
