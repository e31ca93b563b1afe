// A page that builds itself from a seed, and changes in a random way each time its `step()` is called.

/* global document, window, CSSStyleSheet */
function changingPage(seed, withFrames) {
  const random = () => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) / 2 ** 24;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const word = () => pick(['oak', 'elm', 'ash', 'yew', 'fir', 'box', 'bay']) + Math.floor(random() * 90);
  const name = () => pick(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']);
  const id = () => `i${Math.floor(random() * 12)}`;

  const declaration = () =>
    pick([
      ...['display:none', 'display:inline', 'display:block', 'display:inline-block', 'display:flex', 'display:contents'],
      ...['visibility:hidden', 'visibility:visible', 'cursor:pointer', 'float:left', 'white-space:pre', 'content-visibility:hidden'],
      ...['position:absolute;top:40px', 'position:fixed;bottom:0', 'position:absolute;clip:rect(0,0,0,0)', 'overflow:hidden', 'overflow:auto'],
      ...['height:0', 'height:30px', 'margin-top:500px', '--shown:none', 'display:var(--shown,block)', 'color:red'],
    ]);
  const selector = () =>
    pick([
      ...['.A', '.A .B', '.A > .B', '.A + *', '.A ~ .B', '[data-k=A]', '[data-k=A] .B', '[class^=A]', '#I', '[aria-busy] .A', '[style*=red] .A'],
      ...['.A:first-child', '.A > :nth-child(even)', '.A:last-child .B', '.A:empty + *', '.A:not(:only-child)', '.A, .B:last-of-type'],
      ...['.A:has(.B)', ':has(> .A) > .B', '.A:has(:checked) .B', ':checked + *', '.A:has(:placeholder-shown)', '.A:has(+ [data-k])'],
      ...['.A:focus-within .B', ':focus ~ .A', ':target', '.A:has(:popover-open) > .B'],
    ])
      .replaceAll('A', name())
      .replaceAll('B', name())
      .replace('#I', `#${id()}`);
  const plainRule = () => `${selector()}{${declaration()}}`;
  const rule = () =>
    pick([
      plainRule,
      plainRule,
      plainRule,
      () => `${selector()}::before{content:${pick([`"${word()}"`, 'attr(data-k)'])}}`,
      () => `@media (min-width:900px){${plainRule()}}`,
      () => `@layer x{.${name()}{& > .${name()}:nth-child(2){${declaration()}} @media screen{${declaration()}}}}`,
      () => `@container (max-height:40px){.${name()}{${declaration()}}}`,
    ])();
  const shadowRule = () =>
    pick([rule, () => `:host(.${name()}){${declaration()}}`, () => `::slotted(.${name()}){${declaration()}}`, () => `:host(:focus-within) .${name()}{${declaration()}}`])();

  const marks = () => `class=${name()} ${random() < 0.15 ? `id=${id()}` : ''}`;
  const leaf = () =>
    pick([
      () => ` ${word()} `,
      () => `${word()}\n${word()}`,
      () => `<b ${marks()}>${word()}</b>`,
      () => `<input ${marks()} placeholder="${pick(['', word()])}" ${pick(['', 'required', `list=${id()}`])}>`,
      () => `<input ${marks()} type=${pick(['checkbox', 'radio name=r'])}>`,
      () => `<label ${marks()} for=${id()}>${word()}</label>`,
      () => `<label ${marks()}>${word()}<input ${marks()} type=${pick(['checkbox', 'text'])}></label>`,
      () => `<select ${marks()} size=${pick([1, 3])}>${some(3, () => `<option>${word()}`).join('')}</select>`,
      () => `<button ${marks()} aria-labelledby=${id()}>${word()}</button>`,
      () => `<datalist id=${id()}><option value=${word()}></datalist>`,
      () => `<table ${marks()}><tr>${pick(['<th><th>', '<td><td>'])}${word()}<tr><td ${marks()}>${word()}<td><input type=checkbox></table>`,
      () => (withFrames ? `<iframe ${marks()} srcdoc="<p>${word()}"></iframe>` : '<br>'),
    ])();
  const TAGS = ['div', 'div', 'div', 'span', 'section', 'ul', 'li', 'a href=#', 'button', 'h2', 'pre', 'details', 'summary', 'fieldset', 'legend', 'x-box'];
  function markup(depth) {
    if (depth === 0 || random() < 0.3) return leaf();
    const tag = random() < 0.05 ? pick(['dialog', 'div popover', 'div contenteditable', 'div style=container-type:size;height:60px']) : pick(TAGS);
    const declared = /^(div|x-box)$/.test(tag) && random() < 0.1 ? `<template shadowrootmode=closed>${shadowMarkup()}</template>` : '';
    return `<${tag} ${marks()}>${declared}${some(3, () => markup(depth - 1)).join('')}</${tag.split(' ')[0]}>`;
  }
  const shadowMarkup = () => `<style>${shadowRule()}</style><p ${marks()}>${leaf()}<slot name=s></slot></p><div ${marks()}><slot></slot></div>`;
  function fragment(depth) {
    const holder = document.createElement('div');
    holder.setHTMLUnsafe(markup(depth));
    return [...holder.childNodes];
  }

  const [stage, sheet] = [document.getElementById('stage'), document.getElementById('rules').sheet];
  const roots = [stage];
  const all = (css) => roots.filter((root) => root.isConnected).flatMap((root) => [...root.querySelectorAll(css)]);
  const any = (css = ':not(style,option)') => pick(all(css));
  const anyHolder = () => any('div,span,section,ul,li,p,td,button,label,details,fieldset,x-box,tbody');
  const anyRule = () => pick([...sheet.cssRules].filter((each) => each.style));
  const ATTRIBUTES = [
    ...['hidden', 'open', 'disabled', 'inert', 'aria-busy', 'aria-hidden=true', 'aria-disabled=true', 'aria-expanded=true', 'tabindex=0', 'slot=s'],
    ...['role=button', 'role=checkbox', 'role=list', 'role=grid', 'type=password', 'onmousedown=0', 'title=Tip', 'aria-label=Named'],
  ];
  const constructed = (text) => ((made) => (made.replaceSync(text), made))(new CSSStyleSheet());
  const changes = {
    text: () => anyHolder()?.append(word()),
    retext: () => [...(any()?.childNodes ?? [])].find((node) => node.nodeType === 3)?.replaceData(0, 99, pick(['', word()])),
    add: () => anyHolder()?.[pick(['append', 'prepend', 'after'])](...fragment(2)),
    addMore: () => stage.append(...fragment(3)),
    remove: () => any()?.remove(),
    move: (moved = any(), to = anyHolder()) => moved && to && !moved.contains(to) && to.prepend(moved),
    class: () => any()?.classList.toggle(name()),
    stageClass: () => pick([stage, document.body]).classList.toggle(pick([name(), 'unstyled'])),
    data: () => any()?.setAttribute('data-k', name()),
    reference: () => any()?.setAttribute(pick(['id', 'id', 'for', 'aria-labelledby', 'aria-owns']), id()),
    attribute: (element = any(), [key, value = ''] = pick(ATTRIBUTES).split('=')) =>
      element?.hasAttribute(key) ? element.removeAttribute(key) : element?.setAttribute(key, value),
    unmark: () => any('[hidden],[aria-hidden],[inert]')?.removeAttribute(pick(['hidden', 'aria-hidden', 'inert'])),
    style: () => any()?.setAttribute('style', pick(['', declaration(), `${declaration()};${declaration()}`])),
    value: (field = any('input:not([type=checkbox],[type=radio])')) => field && (field.value = pick(['', word()])),
    tick: (box = any('[type=checkbox],[type=radio]')) => box && (box[pick(['checked', 'checked', 'indeterminate'])] ^= 1),
    choose: (option = any('select option')) => option && (option.selected = true),
    focus: () => any('input,button,a')?.focus(),
    target: () => (window.location.hash = id()),
    scroll: () => pick([window, any('[style*=overflow]') ?? window]).scrollTo(0, pick([0, 20, 600])),
    popover: () => any('[popover]')?.togglePopover(),
    dialog: (dialog = any('dialog[open]') ?? any('dialog')) => dialog?.[dialog.open ? 'close' : 'showModal'](),
    animate: () => any()?.animate({ [pick(['visibility', 'visibility', 'opacity'])]: ['hidden', 'hidden'] }, { fill: 'forwards' }),
    rest: () => pick(document.getAnimations())?.cancel(),
    listen: (element = any()) => element && pick([() => element.addEventListener('click', () => {}), () => (element.onclick = () => {})])(),
    attach(host = any('div,span,x-box,p')) {
      const root = host?.attachShadow({ mode: pick(['open', 'closed']) });
      root?.setHTMLUnsafe(shadowMarkup());
      if (root) roots.push(root);
    },
    rules: () =>
      pick([
        () => sheet.insertRule(rule()),
        () => sheet.cssRules.length > 5 && sheet.deleteRule(0),
        () => (anyRule().style.cssText = declaration()),
        () => (anyRule().selectorText = selector()),
        () => (sheet.disabled = !sheet.disabled && random() < 0.5),
        () => (document.getElementById('more').textContent = rule()),
        () => (pick([document, ...roots.slice(1)]).adoptedStyleSheets = [constructed(rule())]),
      ])(),
  };

  for (let count = 0; count < 14; count++) sheet.insertRule(rule());
  for (let count = 0; count < 8; count++) changes.addMore();
  /** Makes one to three changes, and names them. */
  window.step = () =>
    some(3, () => {
      // Those that make everything stale prove least.
      const kind = pick(Object.keys(changes).filter((each) => random() < 0.4 || !/rules|dialog|stageClass/.test(each)));
      try {
        changes[kind]();
      } catch {
        // Chance may ask for what the DOM forbids, such as a second shadow root.
      }
      return kind;
    });
  const frame = document.getElementById('twin');
  if (frame) window.step = ((own) => () => [...own(), ...frame.contentWindow.step()])(window.step);
}

/** The filler makes it large enough for its walks to be kept. `frame` is the address of a second such page, to show inside it. */
export function changingMarkup(seed, { frame = '' } = {}) {
  const filler = Array.from({ length: 400 }, (_, at) => `<p>Line ${at}</p>`).join('');
  return `<!doctype html><title>Changing</title><style id=rules></style><style id=more></style>
    ${frame && `<iframe id=twin src="${frame}"></iframe>`}<main id=stage></main><footer>${filler}</footer>
    <script>(${changingPage})(${seed}, ${Boolean(frame)})</script>`;
}
