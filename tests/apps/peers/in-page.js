// The script that prepares a case inside the page. It is sent as text, so it uses nothing from outside itself.
/* global document, DataTransfer, XPathResult */

/** Returns false while the target is missing. A target is CSS, XPath, or a link, button or textbox by its name. */
export function act(action, target, value) {
  if (document.readyState !== 'complete') return false;
  if (action === 'shows') return document.body.innerText.replace(/\s+/g, ' ').includes(target);

  function find() {
    if (target.startsWith('//')) return document.evaluate(target, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue;
    const [, role, name] = /^(link|button|textbox) "(.*)"$/.exec(target) ?? [];
    if (!role) {
      const matches = [...document.querySelectorAll(target)];
      return matches.find((each) => each.checkVisibility()) ?? matches[0];
    }
    const nameOf = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each).innerText.trim();
    return [...document.querySelectorAll({ link: 'a', button: 'button', textbox: 'input, textarea' }[role])].find((each) => nameOf(each) === name);
  }
  const element = find();
  if (!element) return false;

  if (action === 'mark') {
    document.querySelector('[data-aim]')?.removeAttribute('data-aim');
    element.setAttribute('data-aim', '');
    return true;
  }
  if (action === 'attach') {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(value.bytes)], value.name));
    element.files = transfer.files;
  } else {
    const option = [...(element.options ?? [])].find(({ label }) => label === value);
    // React notices only a value that is set past its own setter.
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), 'value').set.call(element, option?.value ?? value);
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
