// Finding and making elements.

export function elementOf<T extends Element>(selector: string, type: new () => T): T {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

export function byId(id: string): HTMLElement {
  return elementOf(`#${id}`, HTMLElement);
}

export function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

/** A string among the `children` stays text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { onclick }, label);
}

/** A control that is off can keep the focus, which a `disabled` one cannot. */
export function enable(control: HTMLElement, isOn: boolean): void {
  control.setAttribute("aria-disabled", String(!isOn));
}

export const isInFrame = window.top !== window;
