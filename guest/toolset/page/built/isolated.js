"use strict";(()=>{var X=(t,e)=>{let o=Object.getOwnPropertyDescriptor(t,e);return Function.prototype.call.bind(o.get??o.value)},yt=X(Node.prototype,"nodeType"),ia=X(Node.prototype,
"parentNode"),aa=X(Node.prototype,"firstChild"),la=X(Node.prototype,"nextSibling"),Lt=X(Node.prototype,"isConnected"),B=X(Node.prototype,"getRootNode"),T=X(Node.
prototype,"textContent"),y=X(Element.prototype,"localName"),d=X(Element.prototype,"getAttribute"),oe=X(Element.prototype,"getAttributeNames"),Vn=X(Element.prototype,
"childElementCount"),h=X(Element.prototype,"matches"),g=X(Element.prototype,"getBoundingClientRect"),Eo=X(Element.prototype,"getClientRects"),ca=X(Element.prototype,
"shadowRoot");function c(t,e){let o=Reflect.get(Object.getPrototypeOf(t),e,t);return typeof o=="function"?o.bind(t):o}var M=t=>yt(t)===1,fa=t=>t!=="class"&&t!==
"id"&&t!=="style"&&t!=="href",Yn=t=>oe(t).some(fa),ye=t=>Vn(t)===0&&!lt(t),ua=/-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/,
Gn=t=>Vn(t)>0||ua.test(y(t)),yo=new WeakMap,xe=new Set,zn=[],Oo=new WeakMap,Kn=new WeakMap,wo=new WeakSet,So;function To(t){if(!yo.has(t.host)){yo.set(t.host,t),
xe.add(new WeakRef(t));for(let e of zn)e(t)}}function et(){let t=[document];for(let e of xe){let o=e.deref();o?o.isConnected&&t.push(o):xe.delete(e)}return t}function ko(t){
zn.push(t),t(document);for(let e of xe){let o=e.deref();o&&t(o)}}function lt(t){let e=ca(t);return e&&To(e),e??yo.get(t)??null}function w(t){let e=ia(t);if(!e)return null;
if(!M(e))return e instanceof ShadowRoot?e.host:null;let o=lt(e);if(!o)return e;if(o.mode==="open")return c(t,"assignedSlot")??e;for(let n of o.querySelectorAll(
"slot"))if(n.assignedNodes?.().includes(t))return n;return e}function Y(t){let e=t;if(t instanceof HTMLSlotElement){let n=t.assignedNodes();if(n.length>0)return n}else
M(t)&&(e=lt(t)??t);let o=[];for(let n=aa(e);n;n=la(n))o.push(n);return o}function S(t,e){for(;t&&!e(t);)t=w(t);return t}var E=(t,e)=>S(e,o=>o===t)!==null;function*k(t){
let e=Y(t).reverse();for(let o=e.pop();o;o=e.pop())if(M(o)){yield o;for(let n of Y(o).reverse())e.push(n)}}function R(){let t=c(document,"activeElement");for(let e=t;e;e=
lt(e)?.activeElement??null)t=e;return t}function K(t,e){let o=c(document,"elementFromPoint")(t,e);for(;o;){let n=lt(o)?.elementFromPoint(t,e);if(!n||n===o||B(n)!==
lt(o))break;o=n}return o}var Xn=(t,e)=>{Oo.set(t,e)},Jn=(t,e)=>{Kn.set(t,e)},Zn=t=>Oo.has(t),Q=t=>Kn.get(t)??null;function J(t){return Oo.has(t)||d(t,"onclick")!==
null}function Qn(t){for(let e of t)e.oldValue?.toLowerCase()==="password"&&wo.add(e.target)}function tr(){let t=So=new MutationObserver(Qn);ko(e=>t.observe(e,{subtree:!0,
attributeFilter:["type"],attributeOldValue:!0}))}function we(t){return t instanceof HTMLInputElement?(t.type==="password"?wo.add(t):So&&Qn(So.takeRecords()),wo.
has(t)):!1}var vo,or=null,nr=new WeakMap,Se={sinceWalk:!0,grown:!0},da=300,Lo=class{#t=new WeakSet;#e=new WeakSet;elements=new Set;note({type:e,target:o,addedNodes:n}){for(let r of e===
"childList"?n:[o])(e==="attributes"?this.#e:this.#t).add(r),this.elements.size<da&&M(r)&&this.elements.add(r)}wasAdded=e=>this.#t.has(e);wasRestyled=e=>this.#e.
has(e)},Co=null;function er(t){if(t.length===0)return;Se.sinceWalk=!0,or?.(t);let e=performance.now();for(let o of t)Co?.note(o),o.attributeName==="style"?nr.set(
o.target,e):Se.grown||(Se.grown=[...o.addedNodes].some(M))}function st(){if(!vo){let t=vo=new MutationObserver(er),e={subtree:!0,childList:!0,attributes:!0,characterData:!0};
ko(o=>t.observe(o,e))}return er(vo.takeRecords()),Se}function rr(){st(),Co=new Lo}var sr=()=>Co;function Mo(t){st(),or=t}var Ee=t=>performance.now()-(nr.get(t)??
-1/0)<100;var ir=new WeakMap,ne=new Map,Oe=new Set,pa=0;function F(t){let e=ir.get(t);return e===void 0&&(e=++pa,ir.set(t,e),ne.set(e,new WeakRef(t))),e}function Z(t){let e=ne.
get(t)?.deref();return e&&Lt(e)?e:null}function Te(t){let e=[];for(let[o,n]of ne){let r=n.deref();for(;r&&r!==t;)r=w(r);r&&e.push(o)}return e}function ar(){let t=[];
for(let[e,o]of ne){let n=o.deref();if(n&&Lt(n)){Oe.delete(e);continue}Oe.has(e)||t.push(e),n?Oe.add(e):(Oe.delete(e),ne.delete(e))}return t}function D(t){return/[^ -~]| {2}/.test(t)?t.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s{2,}|[^\S ]/g," ").trim():t.trim()}function $(t,e){return t.length<=
e?t:`${/^[\s-]?\d/.test(t.slice(e,e+2))?t.slice(0,e).replace(/\d[\d\s-]{7,36}$/,""):t.slice(0,e)}\u2026`}var ct=t=>t?.match(/\S+/g)??[],P=t=>new Set(t.split(" "));var tt=P("button checkbox combobox file link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider spinbutton switch tab textbox treeite\
m"),Le=P("cell gridcell columnheader rowheader"),Ut=P("textbox searchbox combobox spinbutton slider listbox"),ma=P("alert alertdialog application article banner\
 blockquote cell columnheader complementary contentinfo definition dialog document feed figure form grid gridcell group heading img list listitem log main marqu\
ee math menu menubar meter navigation note paragraph progressbar radiogroup region row rowheader scrollbar search separator status table tablist tabpanel term t\
imer toolbar tooltip tree treegrid"),ha=P("generic caption code deletion emphasis insertion mark rowgroup strong subscript superscript time"),Ao=t=>new Map(t.split(
" ").map(e=>e.split(":"))),ga=Ao("image:img directory:list doc-backlink:link doc-biblioref:link doc-glossref:link doc-noteref:link"),ba=Ao("article:article asid\
e:complementary blockquote:blockquote button:button canvas:canvas dd:definition details:group dialog:dialog dt:term fieldset:group figure:figure form:form frame\
:iframe h1:heading h2:heading h3:heading h4:heading h5:heading h6:heading hr:separator iframe:iframe li:listitem main:main math:math menu:list meter:meter nav:n\
avigation ol:list optgroup:group option:option output:status p:paragraph progress:progressbar search:search textarea:textbox ul:list"),xa=Ao("button:button chec\
kbox:checkbox file:file image:button number:spinbutton radio:radio range:slider reset:button search:searchbox submit:button"),ya="article,aside,main,nav,section\
,[role=article],[role=main],[role=navigation],[role=region]",Io="[aria-label],[aria-labelledby],[title]",wa="a[href],button,input,select,textarea,summary,[tabin\
dex]",ve=new WeakMap;function lr(){ve=new WeakMap}function Sa(t){let e=d(t,"role");return e?/table|grid/.test(e):t.caption||t.tHead||t.tFoot||t.matches("[summar\
y],[aria-label],[aria-labelledby]")||t.querySelector(":scope > * > tr > th, :scope > colgroup")?!0:t.rows.length>1&&t.rows[0].cells.length>1&&!t.querySelector("\
table")}function ke(t){let e=t.closest("table");return e?(ve.has(e)||ve.set(e,e instanceof HTMLTableElement&&Sa(e)),ve.get(e)?e:null):null}function Ea(t){let e=d(
t,"scope");return e?e.startsWith("row")?"rowheader":"columnheader":[t.nextElementSibling,t.previousElementSibling].some(n=>n?.localName==="td")&&!t.closest("the\
ad")?"rowheader":"columnheader"}function j(t){if(!(t instanceof HTMLElement)||!c(t,"isContentEditable"))return!1;let e=c(t,"parentElement");return e?y(t)==="bod\
y"||!c(e,"isContentEditable"):!1}function Oa(t,e){switch(e){case"a":case"area":return t.hasAttribute("href")||t.hasAttribute("xlink:href")?"link":"";case"input":{
if(!(t instanceof HTMLInputElement))return"";let o=xa.get(t.type)??"textbox";return t.list&&/box$|spin/.test(o)&&o!=="checkbox"?"combobox":o}case"select":return t instanceof
HTMLSelectElement&&(t.multiple||t.size>1)?"listbox":"combobox";case"img":return d(t,"alt")===""&&!t.matches(Io)?"":"img";case"svg":return t.matches(Io)||t.querySelector(
":scope > title")?"img":"";case"summary":return t.matches("details > summary:first-of-type")?"button":"";case"section":return t.matches(Io)?"region":"";case"hea\
der":case"footer":return S(w(t),o=>h(o,ya))?"":e==="header"?"banner":"contentinfo";case"table":return ke(t)?"table":"";case"tr":return ke(t)?"row":"";case"th":return ke(
t)?Ea(t):"";case"td":{let o=ke(t);return o?d(o,"role")?.includes("grid")?"gridcell":"cell":""}default:return ba.get(e)??""}}function v(t,e=y(t),o=!0){let n=Oa(t,
e);if(n==="iframe"||n==="file"||!o)return n;let r=d(t,"role");for(let s of r?ct(r.toLowerCase()):[]){let i=ga.get(s)??s;if(i!=="file"&&(tt.has(i)||ma.has(i)))return i;
if(ha.has(i)||i==="none"||i==="presentation"){if(!h(t,wa))return"";break}}return d(t,"contenteditable")!==null&&j(t)?"textbox":n}var Ta=/(^|\s)(cc-number|cc-csc|current-password|new-password)(\s|$)/i,cr=new WeakSet,No=t=>we(t)||/disc|circle|square/.test(getComputedStyle(t).getPropertyValue(
"-webkit-text-security"));function ka(t){return t instanceof HTMLInputElement?/^(text|password|tel|number|search)$/.test(t.type):y(t)==="textarea"||(d(t,"conten\
teditable")??"false")!=="false"}var qt=t=>ka(t)&&(No(t)||Ta.test(d(t,"autocomplete")??"")),_=t=>cr.has(t)||qt(t),fr=t=>{t&&cr.add(t)},Ce=new Set,Vt=t=>{t&&Ce.add(
t)};function ur(){let t=Ce.size>0?[...Ce]:void 0;return Ce.clear(),t}function V(t,e){let[o,n]=[Math.max(t.left,e.left),Math.max(t.top,e.top)],[r,s]=[Math.min(t.right,e.right),Math.min(t.bottom,e.bottom)];return o<r&&n<s?{left:o,top:n,
right:r,bottom:s}:null}var U=t=>t.width>0&&t.height>0,G=t=>t==="inline"||t==="contents"||t.startsWith("ruby");function C(t){if(c(t,"checkVisibility")({visibilityProperty:!0}))
return!0;let e=t instanceof HTMLAreaElement?dr(t):S(t,o=>getComputedStyle(o).display!=="contents");return!e||e===t||getComputedStyle(t).visibility!=="visible"?!1:
c(e,"checkVisibility")()}function wt(t){if(/^inset\((50|100)%\)/.test(t.clipPath))return!0;let e=t.clip.match(/-?[\d.]+/g)?.map(Number);return e?.length!==4||!/absolute|fixed/.
test(t.position)?!1:e[1]-e[3]<=1||e[2]-e[0]<=1}function Ho(t,e){return e.height<=1&&t.overflowY!=="visible"||e.width<=1&&t.overflowX!=="visible"}function L(t){if(!C(
t))return!1;let e="";for(let o=t;o&&!(y(o)==="body"||y(o)==="html"||e==="fixed");o=w(o)){let n=getComputedStyle(o);if(wt(n))return!1;if(!(e==="absolute"&&n.position===
"static")){if(!G(n.display)&&n.overflow!=="visible"&&Ho(n,g(o)))return!1;e=n.position}}return!0}function Ro(t){let e=g(t);for(let o=t;o&&U(e);o=w(o)){let{position:n,
overflow:r}=getComputedStyle(o);if(c(o,"getAnimations")().length>0)break;if(/auto|scroll/.test(r)&&o!==t&&!h(o,"html,body"))return Ro(o);if(n==="fixed")return!V(
e,{left:0,top:0,right:innerWidth,bottom:innerHeight})}return!1}function it(t){let e=Y(t);return!(t instanceof HTMLDetailsElement)||t.open?e:e.filter(o=>M(o)&&y(
o)==="summary").slice(0,1)}function dr(t){let e=t.closest("map");return[...c(B(t),"querySelectorAll")("img[usemap]")].find(n=>n.getAttribute("usemap")===`#${e?.
name||e?.id}`)??null}function Me(t){let e=dr(t);if(!e)return new DOMRect;let o=g(e),n=t.coords.match(/-?[\d.]+/g)?.map(Number)??[];if(t.shape==="default"||n.length<
3)return o;let[r,s,i]=n,a=t.shape.startsWith("circ")?[r-i,s-i,r+i,s+i]:n,l=a.filter((m,b)=>b%2===0),f=a.filter((m,b)=>b%2===1),[p,u]=[Math.min(...l),Math.min(...f)];
return new DOMRect(o.x+p,o.y+u,Math.max(...l)-p,Math.max(...f)-u)}function Ie(){let t=c(document,"scrollingElement")??c(document,"documentElement");return{width:innerWidth,
height:innerHeight,scrollX:Math.round(scrollX),scrollY:Math.round(scrollY),pageWidth:t?.scrollWidth??0,pageHeight:t?.scrollHeight??0,pixelRatio:devicePixelRatio}}
function Ae(){let t=c(document,"createTreeWalker")(document,NodeFilter.SHOW_TEXT);for(let e=t.nextNode();e;e=t.nextNode())if(e.nodeValue?.trim()&&e.parentElement&&
C(e.parentElement))return!0;return!1}var re=300,va=400,mr=P("button checkbox heading link menuitem menuitemcheckbox menuitemradio option radio switch tab tooltip treeitem"),La=P("dialog grid iframe\
 menu menubar navigation tablist toolbar tree treegrid"),Ca=P("script style noscript template title desc metadata"),Ma=new Map([["fieldset","legend"],["table","\
caption"]]),Po=new Map;function Ne(){Po.clear()}function ot(t){let e=B(t),o=Po.get(e);if(!o){Po.set(e,o=new Map);for(let n of c(e,"querySelectorAll")("label")){
let r=n.control;r&&o.set(r,[...o.get(r)??[],n])}}return o.get(t)??[]}function Nt(t,e){let o=d(t,e);if(!o)return[];let n=B(t);return ct(o).flatMap(r=>c(n,"getEle\
mentById")?.(r)??[])}function pr(t,e){let o=getComputedStyle(t,e),n=o.content;if(!n.includes('"')||o.display==="none"||o.visibility!=="visible")return"";let r="";
for(let[s,i]of n.matchAll(/[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|"((?:[^"\\]|\\.)*)"|\//g))r=s==="/"?"":r+(i??"");return r=r.replace(/\\[\da-f]{1,6} ?|\\(.)/gi,
(s,i)=>i??" "),G(o.display)?r:` ${r} `}function _o(t,e){let o=pr(t,"::before"),n=ye(t)&&!(t instanceof HTMLSlotElement);n&&(o+=T(t).slice(0,20*re));for(let r of[
...n?[]:it(t),...Nt(t,"aria-owns")]){if(--e.budget<0)break;r instanceof Text?o+=r.data.slice(0,20*re):M(r)&&(o+=Ia(r,e))}return o+pr(t,"::after")}function Ia(t,e){
let o=y(t);if(e.seen.has(t)||Ca.has(o))return"";if(o==="br")return" ";let n=getComputedStyle(t),r=n.display;if(!e.withHidden&&(r==="none"||d(t,"aria-hidden")===
"true"||n.visibility!=="visible"))return"";let s=v(t,o);if(!e.referred&&(La.has(s)||s==="group"&&o!=="details"))return" ";e.seen.add(t);let i=hr(t,s)??Do(t,o,e);
if(i!==null)return` ${i} `;let a=_o(t,e),l=s&&!a.trim()&&d(t,"title");return l?` ${l} `:G(r)?a:` ${a} `}function hr(t,e){return t instanceof HTMLSelectElement?[
...t.selectedOptions].map(o=>o.label).join(" "):/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(e)?_(t)?"":t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?
t.value:d(t,"aria-valuetext")??d(t,"aria-valuenow"):null}function Fo(t,e,o){return t.map(r=>{let s={...e,referred:o||e.referred,withHidden:!C(r)};if(e.seen.has(
r)&&!(o&&r===e.root))return"";e.seen.add(r);let a=(r===e.root?null:hr(r,v(r)))??Do(r,y(r),s)??_o(r,s);return e.budget=s.budget,a.trim()||(d(r,"title")??"")}).join(
" ").trim()}function Do(t,e,o){let n=o.referred?[]:Nt(t,"aria-labelledby"),r=n.length>0&&Fo(n,o,!0)||d(t,"aria-label")?.trim();if(r)return r;if(/^(input|select|textarea|button|meter|progress|output)$|-/.
test(e)){let{host:a}=B(t),l=ot(t).length===0&&e==="input"&&a instanceof Element?ot(a):ot(t),f=Fo(l,o,!1);if(f)return f}if(t instanceof HTMLInputElement)return Aa(
t);if(e==="img"||e==="area")return d(t,"alt")||null;if(e==="option"||e==="optgroup")return d(t,"label")||null;let s=t instanceof SVGElement?"title":Ma.get(e);if(!s)
return null;let i=Y(t).filter(M).find(a=>y(a)===s);return i&&(s==="title"?T(i):Fo([i],o,!1))||null}function Aa(t){let e=t.getAttribute("value");return t.type===
"image"?t.alt||e||t.title||"Submit":t.type==="submit"?e??"Submit":t.type==="reset"?e??"Reset":t.type==="button"?e:null}function Yt(t,e,o=mr.has(e)){let n={root:t,
seen:new Set,budget:va,referred:!1,withHidden:!1};n.seen.add(t);let r=Do(t,y(t),n),s=r?D(r):"";if(!s&&o&&!(t instanceof HTMLInputElement)&&(s=D(_o(t,n)),s))return{
name:$(s,re),whole:n.budget>=0&&s.length<=re};for(let i of["title","placeholder","aria-placeholder"])s||=D(d(t,i)??"");return{name:$(s,re),whole:!1}}function Ht(t){
let e=v(t),o=y(t),n=/^(textarea|select|html|body)$/.test(o)||/^(textbox|searchbox|iframe)$/.test(e),{name:r}=Yt(t,e,!n);return{role:e||"generic",name:mr.has(e)?
r:$(r,100)}}var I=t=>({id:F(t),...Ht(t)});var Wo=()=>c(document,"scrollingElement")??c(document,"documentElement");function Ct(t,e){c(t,"scrollIntoView")({block:e,inline:e==="nearest"?"nearest":"center",
behavior:"instant"})}function He(t,e,o){let n=Math.abs(o)>=Math.abs(e),r=n?c(t,"scrollHeight")-c(t,"clientHeight"):c(t,"scrollWidth")-c(t,"clientWidth");if(r<1)
return 0;let s=getComputedStyle(t),i=n?s.overflowY:s.overflowX;if(t===Wo()){let p=c(document,"body"),u=i==="visible"&&p?getComputedStyle(p):s;if(/hidden|clip/.test(
n?u.overflowY:u.overflowX))return 0}else if(!/auto|scroll/.test(i))return 0;let a=c(t,n?"scrollTop":"scrollLeft"),f=a<0||(n?s.flexDirection==="column-reverse":s.
direction==="rtl")?r+a:a;return(n?o:e)>0?r-f:f}function Na(t,e){let o=i=>He(i,t,e)+He(i,-t,-e)>=1,n=Wo();if(!n||o(n))return n;let[r,s]=[null,0];for(let i of k(document)){
if(!(o(i)||Q(i))||!C(i))continue;let{width:a,height:l}=g(i);a*l>s&&([r,s]=[i,a*l])}return r}function gr(t,e,o){if(!e&&!o){if(!t)return{dx:0,dy:0,atEnd:!1};let p=g(
t);Ct(t,p.height>innerHeight?"start":"center");let u=g(t);return{dx:Math.round(p.x-u.x),dy:Math.round(p.y-u.y),atEnd:!1}}let n=Wo(),r=p=>w(p)||!n?p:n,s=S(t,p=>Q(
p)||He(r(p),e,o)>=1),i=t?s&&r(s):Na(e,o);if(!i)return{dx:0,dy:0,atEnd:!0};let a=Q(i);if(a)return{dx:0,dy:0,atEnd:!0,frame:a};let[l,f]=[c(i,"scrollLeft"),c(i,"sc\
rollTop")];return c(i,"scrollBy")({left:e,top:o,behavior:"instant"}),{dx:Math.round(c(i,"scrollLeft")-l),dy:Math.round(c(i,"scrollTop")-f),atEnd:He(i,e,o)<1}}var Ha=.2;function*$o(t){let e=getComputedStyle(t).position;for(let o=w(t);o&&e!=="fixed";o=w(o)){let{overflow:n,position:r,display:s}=getComputedStyle(o);h(o,"\
html,body")||e==="absolute"&&r==="static"||(n!=="visible"&&!G(s)&&(yield o),e=r)}}function se(t,{left:e,top:o,right:n,bottom:r}){let s={left:e,top:o,right:n,bottom:r};
for(let i of $o(t))s&&=V(s,g(i));return s}var br=t=>/auto|scroll/.test(getComputedStyle(t).overflowY)?c(t,"scrollHeight")-c(t,"clientHeight"):0;function xr(t){if(!L(
t))return null;Ct(t,"nearest");let e=g(t),o=se(t,e);return o&&{shown:o,height:e.height+br(t)}}function yr(t,e){let o=g(t),n=getComputedStyle(t),r=o.left+t.clientLeft+
parseFloat(n.paddingLeft),s=o.top+t.clientTop+parseFloat(n.paddingTop),i=V({left:e.left+r,top:e.top+s,right:e.right+r,bottom:e.bottom+s},o);return i&&se(t,i)}function wr({
viewportArea:t}){let e=c(document,"scrollingElement"),o=s=>c(s,"clientWidth")*c(s,"clientHeight")>=Ha*t,n=s=>{let i=c(s,"scrollHeight")-c(s,"clientHeight");return s===
e?window===top?0:i:i>4&&L(s)?br(s):0};return[...k(document)].filter(s=>o(s)&&n(s)>4).slice(0,3).map(s=>({pane:I(s),hidden:n(s)}))}var Sr=3,Gt=t=>Math.min(g(t).width,g(t).height)<=4,Er=t=>getComputedStyle(t).cursor==="text";function Rt(t){let e=!!c(t,"editContext");if(!e&&y(t)!=="textarea"||
d(t,"aria-multiline")==="false"||d(t,"aria-hidden")==="true"||!C(t)||!e&&L(t)&&!Gt(t))return null;let o=0,n=S(w(t),r=>++o>Sr||!Gt(r)&&L(r));if(!n||o>Sr||y(n)===
"body")return null;for(let r of k(n))if(r!==t&&Er(r)&&U(g(r)))return n;return null}function Or(){let t=et().flatMap(e=>[...c(e,"querySelectorAll")("textarea,[ro\
le=textbox]")]);return new Map(t.flatMap(e=>[Rt(e)].flatMap(o=>o?[[o,e]]:[])))}function Ra(t){if(!j(t))return!1;let{fontFamily:e,whiteSpaceCollapse:o}=getComputedStyle(
t);return/mono|courier|consol|menlo/i.test(e)&&o!=="collapse"}var ie=t=>Ra(t)||Rt(t)!==null,Fa=t=>t.replaceAll("\xA0"," ").replace(/[\u200b\u200c]/g,"");function Pa(t){
let e=[],o=c(document,"createTreeWalker")(t,NodeFilter.SHOW_TEXT);for(;o.nextNode();){let i=o.currentNode.parentElement;if(y(i)==="textarea"||!Er(i)||!C(i))continue;
let[{top:a,height:l}=new DOMRect]=c(i,"getClientRects")(),f=e.findLast(p=>Math.abs(p.top-a)<l/2)??e[e.push({top:a,height:l,text:""})-1];f.height=parseFloat(getComputedStyle(
i).lineHeight)||l,f.text+=Fa(T(o.currentNode))}e.sort((i,a)=>i.top-a.top);let n=i=>i?Math.min(Math.max(Math.round((e[i].top-e[i-1].top)/e[i].height),1),50):0,r=e.
at(-1),s=r!==void 0&&r.top+2*r.height-e[0].top>g(t).height&&e.length>3;return{text:e.map((i,a)=>`
`.repeat(n(a))+i.text).join(""),isPartial:s}}function Bo(t){let e=Rt(t);if(e)return Pa(e);let o=[...c(t,"children")];if(o.length===0||o.some(s=>getComputedStyle(
s).display.startsWith("inline")))return{text:c(t,"innerText").replace(/\n$/,""),isPartial:!1};let n=o.filter(s=>s.hasChildNodes()&&c(s,"isContentEditable")),r=s=>[
...s.childNodes].filter(i=>!(i instanceof HTMLElement)||i.isContentEditable).map(T).join("");return{text:n.map(r).join(`
`),isPartial:n.length<o.length}}var Re=1e5,_a=P("meter progressbar scrollbar slider spinbutton"),Da=["selected","readonly","required","invalid","current","modal"],Wa=P("text button checkbox fi\
le image number radio range reset search submit"),$a=/^(fa[srlb]?|fa-(fw|lg|\dx)|glyphicon|icon|ion|btn(-(default|primary|xs|sm|lg|flat|block))?|form-control|pull-\w+|(col|text|bg|[mp][trblxy]?|[wh])-.*|ui-(icon|corner|widget|state).*|ui-icon|.*[:[].*|(css|sc|jsx)-.*)$/;
function ft(t){return h(t,":disabled, [aria-disabled=true], [aria-disabled=true] *")}var St=t=>t instanceof HTMLInputElement&&(t.type==="checkbox"||t.type==="ra\
dio");function kr(t,e,o){let n=new Set,r=(s,i)=>i&&n.add(s);if(St(t)?r(t.indeterminate?"mixed":"checked",t.indeterminate||t.checked):t instanceof HTMLOptionElement?
r("selected",t.selected):e==="button"&&y(t)==="summary"?n.add(t.matches("[open] > *")?"expanded":"collapsed"):e==="heading"?n.add(`level=${Number(d(t,"aria-leve\
l"))||Number(y(t)[1])||2}`):t instanceof HTMLDialogElement&&r("modal",t.matches(":modal")),oe(t).some(s=>s.startsWith("aria-"))){let s=St(t)?null:d(t,"aria-chec\
ked"),i=d(t,"aria-pressed"),a=d(t,"aria-expanded");r("checked",s==="true"),r("pressed",i==="true"),r("mixed",s==="mixed"||i==="mixed"),r("expanded",a==="true"),
r("collapsed",a==="false"),r("multiple",d(t,"aria-multiselectable")==="true");for(let l of Da)r(l,(d(t,`aria-${l}`)||"false")!=="false")}if(!o)return[...n];if(r(
"disabled",ft(t)),r("partial",e==="textbox"&&ie(t)&&Bo(t).isPartial),r("draggable",d(t,"draggable")==="true"),/^(input|select|textarea)$/.test(y(t))){for(let s of[
"readonly","required","multiple"])r(s,t.hasAttribute(s));r("multiline",t instanceof HTMLTextAreaElement),r("invalid",t.matches(":user-invalid")),t instanceof HTMLInputElement&&
r(`type=${t.type}`,!Wa.has(t.type))}return[...n]}function Mt(t,e){if(t instanceof HTMLSelectElement)return[...t.selectedOptions].map(o=>o.label).join(", ");if(e===
"textbox"&&ie(t))return $(Bo(t).text,Re);if(t instanceof HTMLTextAreaElement)return $(t.value,Re);if(t instanceof HTMLInputElement)return t.type==="file"?[...t.
files??[]].map(o=>o.name).join(", "):/^(checkbox|radio|button|submit|reset|image)$/.test(t.type)?"":$(t.value,Re);if(_a.has(e)){let o=t instanceof HTMLProgressElement||
t instanceof HTMLMeterElement;return d(t,"aria-valuetext")??d(t,"aria-valuenow")??(o&&t.hasAttribute("value")?String(t.value):"")}return!/^(textbox|searchbox|combobox)$/.
test(e)||!j(t)?"":$(c(t,"innerText").replace(/\n$/,""),Re)}function Tr(t){let e=d(t,"id")??"",o=ct(d(t,"class")).filter(i=>!$a.test(i)),n=d(t,y(t)==="use"?"href":
"src")??"",r=n.startsWith("data:")?"":n.replace(/\?.*/,"").replace(/.*[/#]/,"");return["title","name","data-testid","data-icon"].map(i=>d(t,i)).find(Boolean)||(/\d{3}|:/.
test(e)?"":e)||o.slice(0,3).join(" ")||r}function Ba(t){let e=0,o="";return S(t,n=>{let r=c(n,"previousSibling");for(;r&&(r instanceof Comment||r instanceof Text&&
!r.data.trim());)r=r.previousSibling;return r instanceof Text?o=r.data:r instanceof Element&&r.matches("label,span,b,strong,th,td,dt")&&!r.querySelector("input,\
select,textarea,button")&&r.checkVisibility()&&(o=T(r)),o||r||++e>2}),o.length<200?D(o):""}function Fe(t){let e=/^(input|select|textarea)$/.test(y(t)),o=e&&!St(
t)&&Ba(t);if(o)return $(o,40);let n=[Tr(t)],r=0;for(let s of e?[]:k(t)){let i=s instanceof SVGGeometryElement?"":Tr(s);if(i&&n.push(i),i||++r>3)break}return t instanceof
HTMLElement&&n.push(c(t,"style").backgroundColor.replace(/^(initial|inherit|transparent)$/,"")),t instanceof SVGGeometryElement&&n.push(t.localName,d(t,"fill")??
""),$(D([...new Set(n)].join(" ")),50)}var ja=200,vr=/:has-text\(\s*(["'])((?:\\.|(?!\1)[^\\])*)\1\s*\)/g,Ua=/^(?:(?:(?![\u0e00-\u1cff\u2e80-\uffff])\p{L}){2}|\p{N}{2})$/u,qa=P("script style noscript\
 template title desc textarea select iframe canvas video audio"),Va=(t,e)=>(e==="table-cell"||d(t,"role")!==null)&&Le.has(v(t))&&!c(t,"querySelector")("table");
function jo(t,e,o){let n=[],r=[],s=0,i=`
`,a=null,l=u=>{a&&(u=u.replace(/\s*[\n\t]\s*/g," ")),/\s/.test(i)&&u[0]===" "&&u[1]!==" "&&(u=u.slice(1)),!(!u||u===`
`&&i===`
`)&&(n.push(u),s+=u.length,i=u[u.length-1])},f=(u,m,b)=>{let x=m.contentVisibility==="hidden"?[]:it(u).reverse();return{element:u,style:m,gap:b,children:x,start:s}},
p=[f(t,getComputedStyle(t),"")];for(;p.length>0;){let u=p[p.length-1],m=u.children.pop();if(!m)r.push({element:u.element,start:u.start,end:s}),u.element===a&&(a=
null),l(u.gap),p.pop();else if(m instanceof Text)u.style.visibility==="visible"&&l(e(m.data,u.style));else if(M(m)&&!qa.has(y(m))){let b=getComputedStyle(m),x=y(
m)==="br"?"block":b.display;if(x==="none")continue;let A=!a&&Va(m,x);A&&(a=m);let H=A?o("table-cell"):G(x)?"":o(x);H!=="	"&&l(H),p.push(f(m,b,H)),m instanceof HTMLInputElement&&
/^(button|submit|reset)$/.test(m.type)&&l(e(m.value,b))}}return{text:n.join(""),spans:r}}function ut(t){let{text:e}=jo(t,(o,n)=>n.whiteSpaceCollapse==="collapse"?
o.replace(/\s+/g," "):o,o=>o==="table-cell"?"	":o.startsWith("inline")?" ":`
`);return e.split(`
`).map(o=>o.trimEnd()).join(`
`).trim()}function Lr({main:t}){let e=c(document,"documentElement");if(!e)return"";for(let o of t?["article","main,[role=main]"]:[]){let n=Cr(o).filter(C),r=n.length===
1&&ut(n[0]);if(r)return r}return ut(e)}function Ya(t){let e=[];for(let o=t;o;o=c(o,"parentElement")){let n=1;for(let r=o;r=c(r,"previousElementSibling");)n++;e.
unshift(`:nth-child(${n})`)}return`:not(* > *)${e.join(">")}`}function Ga(t){let{text:e,spans:o}=jo(c(document,"documentElement"),zt,()=>" ");return et().flatMap(
n=>{let r=t.replace(vr,(s,i,a)=>{let l=zt(a.replace(/\\(.)/g,"$1")).trim();return`:is(${o.filter(({element:p,start:u,end:m})=>e.slice(u,m).includes(l)&&B(p)===n).
map(({element:p})=>Ya(p)).join()})`});return[...c(n,"querySelectorAll")(r)]})}function Cr(t){if(t.search(vr)>=0)return Ga(t);new DocumentFragment().querySelector(
t);let e=[...k(document)],o=new Set(e.filter(n=>h(n,t)));for(let n of et())for(let r of c(n,"querySelectorAll")(t))o.add(r);return[...o]}function za(t){let e=c(
document,"evaluate")(t,document,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE),o=Array.from({length:e.snapshotLength},(n,r)=>e.snapshotItem(r));return[...new Set(
o.flatMap(n=>n&&M(n)?n:n?.parentElement??[]))]}var zt=t=>t.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s+/g," ").toLowerCase();function ae(t,e,o,n){let r=c(
document,"documentElement");if(!r||!t)return[[],[]];let{text:s,spans:i}=jo(r,e,()=>o),a=[];for(let m=s.indexOf(t);m>=0;m=s.indexOf(t,m+t.length))a.push(m);let l=[],
f=[],p=[],u=0;for(let{element:m,start:b,end:x}of i){for(;u<a.length&&a[u]+t.length<=x;)p.push(a[u++]);let A=[];for(;p.length>0&&p[p.length-1]>=b;)A.push(p.pop());
let H=O=>O>b&&O<x&&Ua.test(s.slice(O-1,O+1));if(!A.some(O=>!n||!(H(O)||H(O+t.length))))continue;(x-b<=t.length+2&&s.slice(b,x).trim()===t?l:f).push(m)}return[l,
f]}function Mr({css:t,xpath:e,text:o,containing:n,wholeWords:r}){let s;try{typeof t=="string"?s=Cr(t):typeof e=="string"&&(s=za(e))}catch{return null}s??=ae(zt(
o??"").trim(),zt," ",r).find(l=>l.length>0)??[];let i=zt(n??"").trim(),a=[];for(let l of s){if(i&&!zt(D(ut(l))).includes(i))continue;let f=L(l)||St(l)&&ot(l).some(
L);if(a.push({...I(l),visible:f})===ja)break}return a}var Pe="input,textarea,[contenteditable]",_e=t=>t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement||t instanceof HTMLSelectElement?t.value:null,De=t=>d(
t,t instanceof HTMLImageElement&&t.naturalWidth===0?"alt":"placeholder")??"";function dt(t,e){new DocumentFragment().querySelector(e);let o=c(t,"querySelectorAl\
l")(e);return[...new Set([...[...k(t)].filter(n=>h(n,e)),...o])]}var Ir={filter:"contrast(0)",backgroundColor:"gray",color:"transparent",textShadow:"none"},Uo=[],qo=t=>t.replace(/[\s-]/g,"");function Ka(t,e){let o=n=>e.some(r=>qo(
n).includes(r));return o(De(t))?!0:t instanceof HTMLSelectElement?o(T(t)??""):t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value!==""&&(_(t)||
o(t.value)):d(t,"contenteditable")!==null&&j(t)&&_(t)}async function Ar({on:t,values:e=[]}){for(let r of Uo)r.cancel();if(Uo=[],!t)return null;let o=e.map(qo).filter(
Boolean),n=[...k(document)].filter(r=>Ka(r,o));for(let r of o)n.push(...ae(r,qo,"").flat());return Uo=[...new Set(n)].map(r=>c(r,"animate")([Ir,Ir],{duration:6e4})),
null}var Vo="\u2022\u2022\u2022";function Nr({id:t}){let e=t?Z(t):c(document,"documentElement");if(!e)return"";let o=new DOMParser().parseFromString("","text/html").
importNode(e,!0),n=s=>[s,...c(s,"querySelectorAll")(Pe)],r=n(o);return n(e).forEach((s,i)=>{_(s)&&(d(s,"value")&&r[i].setAttribute("value",Vo),T(s)&&(r[i].textContent=
Vo))}),c(o,"outerHTML")}function Xa(t,e){return t?_(t)&&(!e||e.toLowerCase()==="value")?Vo:e?d(t,e):_e(t)??(ut(t)||(T(t)??"").trim()):null}function Hr({selector:t,
fields:e,shown:o}){try{for(let r of e)r.selector&&new DocumentFragment().querySelector(r.selector);return dt(document,t).filter(r=>!o||L(r)).map(r=>[F(r),e.map(
s=>Xa(s.selector?dt(r,s.selector)[0]:r,s.attribute))])}catch{return null}}var Ja="dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],:popover-open",Za="button,a,[role=button],input[type=button],[class*=close i]",Qa=[/^([×✕✖✗╳x]|(close|dismiss)( (this|the))?( (dialog|modal|popup|window|banner|overlay|notice|notification|message))?|schließen|fermer|cerrar|chiudi|fechar|sluiten|закрыть|关闭|閉じる|닫기)$/,
/^((reject|decline)( all)?( cookies)?|no,? thank(s| you)|not now|maybe later|skip|cancel|got it)$/];function Rr(t){let e=dt(t,Za).filter(r=>L(r)),o=r=>I(r).name.
trim().toLowerCase().replace(/[.!]$/,""),n=r=>!/\p{L}/u.test(o(r))&&/(^|[\s_-])close($|[\s_-])/i.test(d(r,"class")??"");return Qa.map(r=>e.find(s=>r.test(o(s)))).
find(Boolean)??e.find(n)}function Fr(){let t=[...k(document)],e=t.filter(r=>h(r,Ja)&&L(r)),o=t.filter(r=>y(r)!=="body"&&getComputedStyle(r).position==="fixed"&&
!e.includes(r)&&L(r)&&Rr(r)),n=r=>Number(E(r,R()));return[...o,...e.sort((r,s)=>n(r)-n(s))].map(r=>{let s=Rr(r);return{overlay:I(r),closer:s?I(s):null}})}var Pr=(t,e)=>JSON.stringify(t,function(o,n){return o==="sourcesContent"&&Array.isArray(n)?n.map((r,s)=>e(String(this.sources[s]))?r:null):n});async function _r({
url:t,mostBytes:e,timeoutMs:o}){let n=0,r=new TransformStream({transform:(s,i)=>(n+=s.length)>50331648?i.error():i.enqueue(s)});try{let s=await fetch(t,{signal:AbortSignal.
timeout(o)}),i=await new Response(s.body?.pipeThrough(r)).json(),a=Pr(i,f=>!f.includes("node_modules/")),l=a.length<=e?a:Pr(i,()=>!1);return l.length<=e?l:null}catch{
return null}}function Dr({store:t,origin:e,set:o=[],remove:n}){if(e!==location.origin)throw new Error("The page is no longer on that origin");let r=window[t];for(let[s,i]of o)
r.setItem(s,i);return n!==void 0&&r.removeItem(n),Array.from({length:r.length},(s,i)=>r.key(i)??"").sort().map(s=>[s,r.getItem(s)??""])}var Ft=t=>new Promise(e=>setTimeout(e,t)),nt=()=>Promise.race([new Promise(requestAnimationFrame),Ft(100)]),We,Wr=[];function Pt(){return We||(We=new MessageChannel,
We.port1.onmessage=()=>Wr.shift()?.(null)),We.port2.postMessage(0),new Promise(t=>Wr.push(t))}function Yo(t){let e=null,o=n=>{e=String(n.detail)};return addEventListener(
"tabwarden:answer",o,!0),dispatchEvent(new CustomEvent("tabwarden:order",{detail:t})),removeEventListener("tabwarden:answer",o,!0),e}function Et(t){let e=Number(
Yo(t)??NaN);return Number.isNaN(e)?null:{pending:(e&1)!==0,ticking:(e&2)!==0,framing:(e&4)!==0,hasSocket:(e&8)!==0}}var $r=()=>Yo("copied")||null;function $e(){
return[...(Yo("sends")??"").matchAll(/^(input|unknown|timer|slow-timer) (\w+) (.*)$/gm)].slice(0,200).map(([,e,o,n])=>{let r=Reflect.get(Document.prototype,"bas\
eURI",document);return{trigger:e,method:o,url:URL.canParse(n,r)?new URL(n,r).href:n}})}var je=160,Go=new Set(["script","style","template","noscript","select","textarea","datalist"]),z=(t,e=je)=>(t??"").slice(0,e*20).replace(/\s+/g," ").trim().slice(
0,e),pt=(t,e)=>z(t.replace(/[!-~]+|\p{Nd}+/gu,o=>/\p{Nd}/u.test(o)?"":o),e),mt=t=>[...new Set(t.map(e=>z(e)).filter(Boolean))],Ot=(t,e)=>mt(e.map(o=>d(t,o))).join(
" "),Tt=t=>c(t,"checkVisibility")({visibilityProperty:!0});function ht(t){let e="",o=[t];for(let n=80;n>0&&e.length<je;n--){let r=o.pop();if(r===void 0)break;if(typeof r==
"string")e+=r;else if(yt(r)===3)e+=(r.nodeValue??"").slice(0,2e3).replace(/\s+/g," ");else if(M(r)&&!Go.has(y(r))){let s=Y(r).slice(0,n),a=s.length===1&&s[0]?.nodeValue?.
length===1||/^(b|i|u|em|strong|mark|wbr)$/.test(y(r))?"":" ";e+=a+(d(r,"alt")??""),o.push(a,...s.reverse())}}return z(e)}function Be(t){let n=(d(t,"aria-labelle\
dby")?.split(/\s+/,4)??[]).map(r=>c(B(t),"getElementById")?.(r)).map(r=>r?ht(r):"").join(" ");return[d(t,"aria-label"),n,d(t,"title")]}function _t(t){let e=ht(t),
o=e?null:c(t,"querySelector")("[aria-label], [title]"),n=t instanceof HTMLInputElement?t.value:"";return mt([e,n,...Be(t),...o?Be(o):[]])}function le(t){let e=z(
d(t,"class"),200).split(" ").filter(n=>!/hover|focus|active|touched|dirty|pristine|valid|ripple|anim/i.test(n)),o=Ot(t,["name","id","data-testid","data-test","d\
ata-action","data-stripe","data-fieldtype"]);return z(`${o} ${e.join(" ")}`,240)}function Ue(t,e){let o=t;for(let n=0;o&&n<4;n++,o=w(o)){let r=c(o,"previousSibl\
ing");for(let s=0;r&&s<6;s++,r=c(r,"previousSibling")){let i=e(r);if(i!=="")return i??""}}return""}var tl="a[href],button,input[type=button],input[type=submit],[role=button],[role=link],[tabindex],[aria-current]",Br=300,zo=t=>h(t,"table,[role]")&&/^(table|grid|treegrid)$/.
test(v(t)),gt=(t,e)=>Math.min(1e9,Math.max(0,Math.trunc(Number(d(t,e)))||0));function jr(t,e){let o=[],n=Y(t).reverse();for(let r;r=n.pop();){if(!M(r)||d(r,"ari\
a-hidden")==="true")continue;let s=e(v(r));if(s&&C(r)&&o.push(r),!(s||zo(r)&&!h(t,"[role*=grid]")))for(let i of Y(r).reverse())n.push(i)}return o}var It=t=>jr(t,
e=>e==="row"),Ve=t=>jr(t,e=>Le.has(e));function ce(t){if(h(t,"thead > *"))return!0;let e=Ve(t),o=n=>v(n)==="columnheader"||h(n,"th:not([scope^=row])");return e.
some(n=>v(n)==="columnheader")&&e.every(n=>o(n)||!ut(n))}var el=t=>It(t).every(ce);function qe(t){if(It(t).slice(0,1).some(ce))return null;for(let e=w(t),o=0;e&&
o<3;e=w(e),o++){let n=dt(e,"table"),r=n[n.indexOf(t)-1];if(r)return el(r)?r:null}return null}function Ur(t){let e=[...k(document)].filter(a=>zo(a)&&C(a)),o=new Set(
e.map(qe)),n=e.filter(a=>!o.has(a)),r=t&&n.findLast(a=>E(a,t)||E(qe(a)??a,t)),s=r?[r]:n.filter(a=>!t||E(t,a)),i=a=>!s.some(l=>l!==a&&E(l,a));return s.filter(i).
map(I)}function ol(t,e){let o=c(t,"firstElementChild")?[...k(t)]:[];if(o.some(s=>h(s,"input,textarea,[contenteditable]")&&_(s)))return"\u2022\u2022\u2022";let n=ut(
t).replace(/[\ue000-\uf8ff\u200b]/g,"").trim();if(n)return n;if(e)return d(t,"aria-label")??"";for(let s of o.filter(C)){if(St(s))return String(s.checked);let i=d(
s,"aria-checked")??Mt(s,v(s));if(i)return i}let r=o.find(s=>v(s)==="img"&&C(s));return r?I(r).name:""}function qr(t,e){let o=qe(t);return[...o?It(o):[],...It(t)].
map(n=>{let r=ce(n),s=Ve(n).map(i=>({column:gt(i,"aria-colindex"),across:gt(i,"colspan")||gt(i,"aria-colspan"),down:gt(i,"rowspan")||gt(i,"aria-rowspan"),text:ol(
i,r)}));return{id:F(n),index:gt(n,"aria-rowindex"),top:g(n).top+e,isHeader:r,cells:s}})}function Vr(t){let e=new Set(It(t).filter(i=>!h(i,"tfoot > *"))),o=[...k(
document)].filter(i=>zo(i)&&C(i)&&!E(t,i)&&!E(i,t)),n=qe(t),r=new Map,s=t;for(let i=0;s&&r.size<Br;s=w(s),i++){let a=s,l=o.filter(u=>u!==n&&E(a,u)),f=(u,m)=>!!(m.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),p=u=>l.length===0||f(u,t)&&!l.some(m=>f(m,t)&&f(u,m));for(let u of dt(a,tl)){let m=u;for(;m&&!e.has(
m);)m=w(m);let b=!E(u,t)&&C(u);!m&&b&&!r.has(u)&&p(u)&&r.set(u,i)}}return[...r].slice(0,Br).map(([i,a])=>({label:I(i),captions:_t(i),distance:a,isNext:h(i,"[rel\
~=next]"),isCurrent:(d(i,"aria-current")??"false")!=="false",isDisabled:ft(i)}))}var nl=200,rl=1e3,sl=.6,Ko=new WeakMap,Yr=t=>It(t).filter(e=>!ce(e));function il(t){let e=Yr(t),o=c(document,"scrollingElement"),n=(u,m)=>b=>b!==o&&c(b,`scroll${m}`)>
c(b,`client${m}`)+1&&/auto|scroll/.test(getComputedStyle(b)[`overflow${u}`]),r=u=>e.slice(0,nl).map(m=>S(m,u)).find(Boolean)??null,i=e.map(g).reduce((u,m)=>u+m.
height,0),a=gt(t,"aria-rowcount")>It(t).length||i<g(t).height/2,l=e.slice(0,1).flatMap(Ve).some(u=>gt(u,"aria-colindex")),f=r(n("Y","Height"))??(a?o:null),p=l?r(
n("X","Width")):null;return{down:f,across:p,top:f?.scrollTop??0,left:p?.scrollLeft??0}}var Kt=t=>t===c(document,"scrollingElement")?new DOMRect(0,0,innerWidth,innerHeight):
g(t);function Gr(t,e){let o=Kt(e),n=Yr(t).filter(s=>E(e,s)).map(g).filter(s=>s.bottom>o.top),r;for(let s of n.sort((i,a)=>i.top-a.top)){if(s.top>Math.max(o.bottom,
r?r.bottom+r.height:0))break;r=s}return r}async function al(t,e){let o=performance.now()+rl;for(let n;performance.now()<o;){await nt(),await Pt();let r=T(t),s=e&&
Gr(t,e),i=e&&e.scrollTop+e.clientHeight>=e.scrollHeight-1,a=!e||s&&(i||s.bottom+2*s.height>=Math.min(Kt(e).bottom,g(t).bottom));if(r===n&&(a||g(t).top>innerHeight))
return;n=r}}async function zr(t,e){(e==="start"||!Ko.has(t))&&Ko.set(t,il(t));let{down:o,across:n,top:r,left:s}=Ko.get(t),i=()=>`${o?.scrollTop} ${n?.scrollLeft}`,
a=i(),l="instant";if(e==="start"||e==="top"){let u=o&&!E(t,o);o?.scrollBy({top:u?g(t).top-Kt(o).top:-o.scrollTop,behavior:l})}if(e==="start"&&n?.scrollTo({left:0,
behavior:l}),e==="across"&&n){let u=getComputedStyle(n).direction==="rtl"?-1:1;n.scrollBy({left:u*sl*n.clientWidth,behavior:l})}if(e==="down"&&o&&(E(t,o)||g(t).
bottom>Kt(o).bottom+1)){let u=(Gr(t,o)?.top??0)-Kt(o).top;o.scrollBy({top:Math.max(u,o.clientHeight/2),behavior:l})}e==="back"&&(o?.scrollTo({top:r,behavior:l}),
n?.scrollTo({left:s,behavior:l}));let f=i()!==a;f&&await al(t,o);let p=o?o.scrollTop-Kt(o).top:0;return{rows:qr(t,p),rowCount:gt(t,"aria-rowcount"),scrolls:!!(o??
n),moved:f}}function Kr({name:t}){let e=[...k(document)],o=e.filter(s=>s instanceof HTMLFormElement&&d(s,"toolname")===t),n=e.filter(s=>h(s,"input,button,select,textarea")&&
o.includes(s.form)),r=s=>s.type==="submit"||s.type==="image";return{root:I(c(document,"documentElement")),buttons:o.map(s=>I(n.find(i=>r(i)&&i.form===s)??s)),fields:n.
filter(s=>!r(s)).map(s=>[d(s,"name")??"",I(s)])}}var Xr=3e3,ll=40,cl="img:not([src]),[data-src],[data-srcset],[data-bg],[data-original],[data-lazy]",fe=()=>new Promise(t=>requestAnimationFrame(()=>requestAnimationFrame(
()=>setTimeout(t)))),Jr=t=>[...t instanceof Element?[t]:[],...k(t)],Zr=t=>t instanceof HTMLImageElement&&!t.complete&&C(t),Xo=t=>Jr(t).filter(Zr).filter(e=>se(e,
fl(g(e)))),fl=({x:t,y:e,width:o,height:n})=>new DOMRect(t,e,o||1,n||1),Qr=(t,e)=>Promise.race([Promise.allSettled(t.map(o=>o.decode())),new Promise(o=>setTimeout(
o,e))]),Jo=(t,e)=>c(t,"scrollTo")({top:e,behavior:"instant"});async function ts(t){let e=scrollY;return scrollTo({top:t,behavior:"instant"}),scrollY!==e&&await fe(),
e}async function es(t){let e=c(document,"scrollingElement"),o=t??document,n=l=>Zr(l)||h(l,cl);if(!e||!Jr(o).some(n))return 0;let{scrollTop:r,scrollHeight:s}=e,[
i,a]=t?[r+g(t).top,r+g(t).bottom]:[0,s];for(let l=i;l<Math.min(a,i+ll*innerHeight);l+=innerHeight)Jo(e,l),await fe();return Jo(e,r),await Qr(Xo(o),Xr),await fe(),
Xo(o).length}async function os(t,e){let o=t===c(document,"scrollingElement");if(!o&&!/auto|scroll/.test(getComputedStyle(t).overflowY))return null;e!==void 0&&(Jo(
t,e),await fe(),await Qr(Xo(t),Xr/3),await fe());let{x:n,y:r}=o?{x:0,y:0}:g(t),s=new DOMRect(n+t.clientLeft,r+t.clientTop,t.clientWidth,t.clientHeight),i=o?s:se(
t,s);return i&&{shown:i,scrolled:t.scrollTop,from:t.scrollTop+i.top-s.top,length:t.scrollHeight}}var Zo={};function ns({medium:t,on:e,values:o=[]}){let n=Zo[t];if(Zo[t]=void 0,e){let r=f=>f.replace(/[\s-]/g,""),s=[...new Set(o.map(r))].filter(Boolean),i=new Map,
a=()=>{let f=m=>m instanceof HTMLSelectElement?T(m):_e(m),p=m=>s.some(b=>r(f(m)||De(m)).includes(b)),u=dt(document,`${Pe},select,img`).filter(m=>_(m)||p(m));for(let m of[
...u,...s.flatMap(b=>ae(b,r,"").flat())]){if(i.has(m))continue;let b=E(m,R())?{fontSize:"0px"}:{visibility:"hidden"},x=t==="print"?b:{filter:"contrast(0)",backgroundColor:"\
gray",color:"transparent"},A=c(m,"animate")([x,x],{duration:0,fill:"both"});A.persist(),i.set(m,A)}};a();let l=setInterval(a,250);addEventListener("input",a,!0),
Zo[t]=()=>{clearInterval(l),removeEventListener("input",a,!0),i.forEach(f=>f.cancel())}}return n?.(),null}async function rs(){let t=performance.now()+1500;for(let e=0;performance.
now()<t&&(e<4||performance.getEntriesByType("paint").length===0);e++)await new Promise(o=>{requestAnimationFrame(o),setTimeout(o,300)});return null}var ul=/^(class|id|variant|severity|kind|type|color|intent|tone|theme|appearance|data-.*)$/,dl=/(^|[^a-z])(busy|loading|running|pending|skeleton|spinner|spinning|recalculating|generating|submitting)([^a-z]|$)/i,
pl=/(^|[^a-z])(busy|loading|running|pending|submitting)$/i,ss="[class*=toast i]",tn="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([valu\
e])",Qo=new Map,Xt=null;function is(t){let e=y(t),o=e.includes("-")?[e]:[];for(let n of oe(t)){let r=ul.test(n)?d(t,n)??"":null;r===""||r==="true"?o.push(n.replace(
/^data-/,"")):r&&(n==="class"||r.length<50&&!r.includes(" "))&&o.push(...ct(r))}return o}var as=(t,e)=>is(t).filter(o=>e.test(o)).join(" ").slice(0,200);function en(t){
if(!Lt(t))return!1;let e=is(t).map(s=>s.replace(/[A-Z]/g," $&")),o=h(t,"html,body")?pl:dl,r=e.some(s=>o.test(s)&&!/:|\bno[nt]?\b/i.test(s))||h(t,tn)?t:c(t,"quer\
ySelector")(tn);return r!==null&&L(r)}function ls(){let t=["class","data-testid"].flatMap(e=>["loading","spinner","busy","skeleton"].map(o=>`[${e}*=${o} i]`));return[
...c(document,"querySelectorAll")([tn,...t].join())].slice(0,200).filter(en).length}function ml(t){if(!Qo.has(t)&&(Xt??=new OffscreenCanvas(1,1).getContext("2d",
{willReadFrequently:!0}))){Xt.clearRect(0,0,1,1),Xt.fillStyle="transparent",Xt.fillStyle=t,Xt.fillRect(0,0,1,1);let[e,o,n,r]=Xt.getImageData(0,0,1,1).data,s=r>8&&
Math.max(e,o,n)-Math.min(e,o,n)>6;Qo.set(t,s?[e,o,n]:null)}return Qo.get(t)??null}function hl(t){let e=c(t,"previousElementSibling");return!e||T(e).trim()?[]:[e,
...c(e,"querySelectorAll")("*")].slice(0,6).map(n=>getComputedStyle(n)).flatMap(n=>[n.backgroundColor,n.fill,n.color])}function gl(t){let e=h(t,ss)?"span,svg,i,\
div":h(t,"[role=alert],[role=status]")?"span,svg,i":"";return(e?[...c(t,"querySelectorAll")(e)]:[]).slice(0,6).filter(n=>!T(n).trim()).map(n=>getComputedStyle(n).
backgroundColor)}function cs(t,e,o){let n=e.filter(l=>!h(l,"html,body")),r=n.map(l=>getComputedStyle(l)),{color:s}=getComputedStyle(t),i=c(document,"body");return[
...r.map(l=>l.backgroundColor),...i&&s===getComputedStyle(i).color?[]:[s],...r.filter(l=>parseFloat(l.borderLeftWidth)>0).map(l=>l.borderLeftColor),...o||n.some(
l=>h(l,ss))?[...n.slice(0,3).flatMap(hl),...n.flatMap(gl)]:[]].map(ml).filter(l=>l!==null).slice(0,4)}var fs="input:not([type=hidden]), select, textarea, button",on=t=>t instanceof HTMLInputElement&&/^(submit|image|button|reset)$/.test(t.type);function rt(t){if(t instanceof
HTMLInputElement)return on(t)?"":t.type;let e=y(t);if(e==="select"||e==="textarea")return e;if(t instanceof HTMLBodyElement&&t.isContentEditable)return"editable";
let o=d(t,"contenteditable");return o!==null&&o!=="false"?"editable":""}function bl(t){if(M(t)&&(h(t,fs)||c(t,"querySelector")(fs)))return null;let o=pt(ht(t),80);
return/\p{L}/u.test(o)?o:""}function ue(t,e){let o=rt(t),n=z(d(t,"name"));if(o==="hidden")return{type:o,name:n,hidden:!0};let r=S(t,l=>y(l)==="label"),s=mt([...e.
slice(0,3),...r?[r]:[]].map(ht)),i=c(B(t),"host"),a=i instanceof Element?Ot(i,["label","name"]):"";return{type:o,name:n,id:z(d(t,"id")),hints:le(t),autocomplete:Ot(
t,["autocomplete","x-autocompletetype"]),labels:mt([...s,d(t,"placeholder"),...Be(t),a]),nearby:s.length>0?"":Ue(t,bl),max_length:t instanceof HTMLInputElement?
Math.max(t.maxLength,0):0,masked:o!=="select"&&No(t),hidden:!Tt(t)}}function us(t){let e=t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement,o=ue(t,
e||t instanceof HTMLSelectElement?[...t.labels??[]]:[]);if(o.masked||o.type==="select")return o;let n=e?t.value:c(t,"textContent")??"",r=(e?t.selectionStart:null)??
n.length,s=(e?t.selectionEnd:null)??n.length;if(r===n.length)return{...o,value:n.slice(-200)};let i=Math.max(0,r-200),a=n.slice(r,s).slice(-200);return{...o,value:n.
slice(i,r)+a+n.slice(s,s+200),selection:[r-i,r-i+a.length]}}var xl=["type","name","id","autocomplete","placeholder","aria-label"],nn=new WeakMap;function rn(t){let e=xl.map(o=>d(t,o)).join(`
`);return nn.get(t)?.written!==e&&nn.set(t,{written:e,facts:ue(t,ot(t))}),nn.get(t)?.facts??{}}var sn=t=>t instanceof HTMLInputElement&&/^(text|tel|number|hidden)$/.
test(t.type)&&t.value!=="";function an(t){let e=t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value:T(t),o=[...new Set([e??"",d(t,"value")??
""])].filter(Boolean),n=_(t);return n&&d(t,"type")!=="hidden"&&o.forEach(Vt),{id:F(t),values:o,secret:n,facts:rn(t)}}var ds=()=>[...k(document)].filter(t=>sn(t)||
_(t)).map(an);function ps(t){let e=t.form,n=[...k(document)].filter(r=>h(r,"input:not([type=hidden]),select,textarea")).filter(r=>!e||r.form===e).map(r=>[r.value,
r.checked]);return[...JSON.stringify(n)].reduce((r,s)=>Math.imul(r,31)+s.charCodeAt(0)>>>0,0)}var gs=4e3,ln=600,yl=60,ms=60,wl=24,cn="h1, h2, h3, h4, h5, h6, legend, [role=heading]",bs="body, main, nav, aside, dialog, [role=dialog], [role=main], [role=se\
arch], [role=form], [role=navigation]",Sl="dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal",hs="\\p{Sc}|\\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY\
|INR|BRL|MXN|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|TL|kr|Ft|lei|Rp|Rs|RM)\\b|z\u0142|K\u010D|\u0440\u0443\u0431|\u0433\u0440\u043D|\u043B\u0432|\u5186|\u5143|\uC6D0",
xs=new RegExp(`(?:(?:${hs})\\.? ?\\d[\\d.,]{0,14}|\\d[\\d.,]{0,14} ?(?:${hs}))[^\\d\\p{Sc}]{0,20}`,"gu"),El=t=>qt(t)||/card|kredit|\bcc|cv[vc]|csc|pass/i.test(Ot(
t,["name","id"])),Ol=t=>t instanceof HTMLInputElement&&(/^(text|email|tel|password)$/.test(t.type)?t.value!=="":t.type==="checkbox"&&t.checked),Ye=t=>(t instanceof
HTMLButtonElement||t instanceof HTMLInputElement)&&/^(submit|image)$/.test(t.type)&&t.form!==null;function ze(t){let e=Ot(t,["data-method","data-turbo-method"]);
return!/^(a|area)$/.test(y(t))||/post|put|patch|delete/i.test(e)?"":z(d(t,"href"),300)}function fn(t){let e=y(t)==="input"?t:c(t,"querySelector")("img"),o=e&&d(
e,"src")?.match(/^(?!data:)[^?#]*/)?.[0].split("/").pop();return z(`${le(t)} ${o??""}`,280)}function ys(t){let e=y(t);return e==="a"?/^(#|javascript:|$)/i.test(
ze(t)):e==="button"||on(t)||d(t,"role")==="button"?!0:J(t)&&c(t,"childElementCount")<=1&&!c(t,"querySelector")("input, button, a")}function Ge(t,e){let o={fields:[],
buttons:[],headings:[],frames:[],labels:[]},[n,r]=["",""],s=[[t,!0]];for(let i=s.pop();i&&e-- >0;i=s.pop()){let[a,l]=i;if(yt(a)===3&&r.length<6e3){let p=z(a.nodeValue,
300);p&&(r+=` ${p}`),p&&l&&(n+=` ${p}`)}if(!M(a))continue;let f=y(a);if(rt(a))o.fields.push(a);else if(a!==t&&ys(a))o.buttons.push(a);else if(f==="iframe")o.frames.
push(a);else if(!Go.has(f)&&f!=="svg"&&(f!=="form"||a===t)){f==="label"&&o.labels.push(a),h(a,cn)&&o.headings.push(a);let p=l&&f!=="a"&&f!=="label"&&d(a,"hidden")===
null;for(let u of Y(a).slice(0,e).reverse())s.push([u,p])}}return{...o,root:t,prose:n,shown:r,budget:e}}function Tl(t){let e,[o,n,r]=[0,0,gs],s=w(t);for(let i=0;s&&
i<12&&n<3&&!c(s,"getElementsByTagName")("*").item(ln);i++,s=w(s)){let a=Ge(s,r);if(r=a.budget,r<=0)break;let l=a.frames.length+a.fields.filter(p=>!/hidden|checkbox/.
test(rt(p))).length;if(e?.headings.length&&a.headings.length>e.headings.length&&a.buttons.length>e.buttons.length&&o>0&&e?.buttons.length||(l>o||l>0&&!e?.buttons.
length?[e,o,n]=[a,l,0]:e&&n++,h(s,bs)))break}return e}function ws(t){let e=w(t);for(let n=0;e&&n<4&&!c(e,"getElementsByTagName")("*").item(yl);n++,e=w(e)){let{prose:r,
shown:s}=Ge(e,ln);if(s.match(xs))return pt(r,600);if(h(e,bs))break}let o=S(t,n=>h(n,Sl));return o?pt(Ge(o,ln).prose,600):""}function kl(t){if(!M(t))return"";if(h(
t,"form, nav, footer")||c(t,"querySelector")("form"))return null;let e=h(t,cn)?t:c(t,"querySelector")(cn);return e&&Tt(e)?ht(e):""}var un=t=>({url:t instanceof HTMLIFrameElement?
z(t.src.split(/[?#]/,1)[0],300):"",title:Ot(t,["title","name","id"])});function vl(t,{fields:e,buttons:o}){let n=new Set([...e,...o]),r=[];for(let s of Array.prototype.
slice.call(c(t,"elements"),0,1e3))n.has(s)||(rt(s)?e.push(s):ys(s)&&(s.compareDocumentPosition(t)&4?r:o).push(s));o.unshift(...r)}function Ss(t,e){let o=t.form,
r=(/^(input|button|select|textarea)$/.test(y(t))?o:null)??S(t,O=>O instanceof HTMLFormElement),s=r?Ge(r,gs):e?void 0:Tl(t);if(!s)return;r instanceof HTMLFormElement&&
vl(r,s);let{root:i}=s,a=O=>(r&&(d(t,`form${O}`)??d(r,O)))??"",l=a("action")&&(URL.parse(a("action"),c(document,"baseURI"))?.href??""),f=O=>s.labels.filter(q=>q instanceof
HTMLLabelElement&&q.htmlFor&&q.htmlFor===d(O,"id")),p=new Map,u=s.fields.filter(O=>{let q=rt(O),at=(p.get(q)??0)+1;return p.set(q,at),at<=(q==="text"?ms:ms/4)||
at<200&&El(O)}),m=s.buttons.find(Ye),b=s.buttons.filter(O=>O===m||Tt(O)),x=s.headings.slice(0,12).filter(Tt).map(ht),A=u.map(O=>ue(O,f(O))),H=A.filter((O,q)=>Ol(
u[q])).map(({name:O,id:q,labels:at})=>O||q||at?.[0]||"");return{form:{formless:!r,action:l.slice(0,500),method:z(a("method")).toLowerCase(),hints:`${le(i)} ${Ot(
i,["role","aria-label"])}`.trim(),fields:A,buttons:b.filter((O,q)=>O===m||q>=b.length-wl).map(O=>({names:_t(O).map(q=>pt(q)),hints:fn(O),name:z(d(O,"name")),submits:Ye(
O)})),headings:mt((x.length>0?x:[Ue(i,kl)]).map(O=>pt(O))),text:pt(s.prose,600),prices:mt(s.shown.match(xs)??[]).slice(0,8),frames:s.frames.slice(0,12).filter(Tt).
map(un)},filled:H}}var Ll=400,Cl=100,Ml=/^(?:(?:log|sign) ?(?:out|off)(?: \S+)?|ausloggen|abmelden|(?:se )?déconne\S+|cerrar sesión|terminar sessão|sair|esci|uitloggen|log(?:g|ga)? u[td]|kirjaudu ulos|wyloguj(?: się)?|odhlásit(?: se)?|kijelentkezés|çıkış(?: yap)?|выйти|выход|вийти|ログアウト|退出(?:登录)?|登出|로그아웃)$/i,
Il=/^[^#]*[/=](?:log|sign)[_-]?(?:out|off)(?:\.\w+)?\/?(?:[?&]|$)/i,Al=/^(?:log|sign) ?in$/i,Nl=/\/(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:\?|$)/i,Hl=/newsletter|unsubscribe|#[^/]/i;
function Ke(){let t=c(document,"querySelectorAll")("a, button, form, input[type=submit], [role=menuitem]"),e=!1;for(let o=0;o<t.length;o++){o===Ll&&(o=Math.max(
o,t.length-Cl));let n=t[o],r=n instanceof HTMLFormElement,s=r?"":(d(n,"value")??n.textContent??"").trim(),i=d(n,"data-url")??d(n,r?"action":"href")??"";if(Il.test(
i)||Ml.test(s)&&!Hl.test(i))e=!0;else if((Al.test(s)||Nl.test(i))&&Tt(n))return!1}return e}var dn="a[href], area[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=menuitem]",Os="summary, [type=reset], [role=tab\
], [role=radio], [role=checkbox], [role=switch], [role=option], [role=combobox], [aria-expanded], [aria-pressed]",Xe=t=>!h(t,"html, body, form")&&!c(t,"querySel\
ector")("input:not([type=hidden]), select, textarea, button, a[href]")&&ht(t).length<je-1,Es=t=>t!==null&&getComputedStyle(t).cursor==="pointer",Ts=t=>J(t)||Es(
t)&&!Es(w(t));function Rl(t){let e=S(t,n=>h(n,`${dn}, ${Os}`)||rt(n)||n instanceof HTMLLabelElement&&n.control);if(e instanceof HTMLLabelElement)return e.control??
e;let o=S(t,n=>n===e||Ts(n));return!o||o===e?e??t:e&&(h(e,dn)||rt(e)||Xe(e))?e:Xe(o)?o:t}function Fl(t,e){let o=[],n=t;for(let r=0;n&&r<8;r++,n=w(n)){if(n===e||
rt(n)||n instanceof HTMLLabelElement&&rt(e))continue;(h(n,"button, label, [role=button]")||J(n)&&!ze(n)&&Xe(n))&&o.push(..._t(n))}return mt(o).slice(0,6)}var pn=()=>(location.
protocol==="about:"&&origin!=="null"?`${origin}/`:location.href).replace(/#.*/s,"").slice(0,2e3);function Je(t){let e=Rl(t),o=y(e),n=rt(e)!=="",r=h(e,dn),s=!n&&
(r||Xe(e)),i=s?_t(e):[],a=ze(e),{form:l,filled:f=[]}=Ss(e,!/^(#|javascript:|$)/i.test(a))??{},p={url:pn(),top:window.top===window,title:pt(c(document,"title")),
tag:o,role:z(d(e,"role")),names:i,hints:s?fn(e):"",href:a,scripted:s&&(a?J(e):Ts(e)),toggles:h(e,Os),submits:Ye(e),field:n?us(e):void 0,frame:o==="iframe"?un(e):
void 0,form:l,notice:s&&!l?ws(e):"",within:a?[]:Fl(t,e).filter(u=>!i.includes(u)),context:{signed_in:l!==void 0&&Ke(),filled:f}};return JSON.parse(JSON.stringify(
p,(u,m)=>typeof m=="string"?m.toWellFormed():m))}var Pl=P("head script style noscript template svg iframe canvas video audio datalist"),_l="a[href],button,summary,[role=button],[role=link],[role=tab],[role=men\
uitem],[role=option]",Ls="tr,li,article,blockquote,[role=row],[role=listitem],[role=article],[role=treeitem]",Dl="header,nav,footer,[role=banner],[role=navigati\
on]",Wl=700,$l=3e3,de={telling:150,prose:300,records:300,fields:200,lost:20},ks=t=>t.replace(/\P{L}/gu,""),Bl=t=>h(t,"textarea,select,input:not([type=hidden],[t\
ype=submit],[type=button],[type=reset],[type=image])")||d(t,"contenteditable")!==null&&j(t),mn=class{blocks=[];fields=[];pieces=[];changes=sr();constructor(e){this.
telling=e}read(e){for(let o=this.enter(e,null);o;){let n=o.children.pop();n?n instanceof Text?this.addText(n,o):M(n)&&(o=this.enter(n,o)??o):o=this.leave(o)}}enter(e,o){
let n=y(e);if(Pl.has(n))return null;let{display:r,fontFamily:s}=getComputedStyle(e);if(!c(e,"firstElementChild")&&/^"?material (icons|symbols)/i.test(s)||r==="n\
one"||G(r)&&d(e,"aria-hidden")==="true")return null;n==="br"&&o&&this.pieces.push({text:" ",holder:o,drawn:!1});let i=Bl(e),a=i||n==="button"||!(G(r)||r.startsWith(
"inline"));a&&this.endBlock();let{changes:l}=this,f=l?.wasRestyled(e),p=!l||o?.age==="drawn"||l.wasAdded(e)||i&&f,u={element:e,outer:o,children:i?[]:it(e).reverse(),
breaks:a,inControl:o?.inControl||h(e,_l),age:p?"drawn":f?"uncovered":o?.age??"untouched",marks:as(e,this.telling),length:0,fields:i?[e]:[]};return i&&this.fields.
push(u),u}leave({outer:e,breaks:o,length:n,fields:r}){return(o||!e)&&this.endBlock(),e?(e.length+=n,e.fields.length<2&&e.fields.push(...r),e):null}addText(e,o){
o.length+=e.data.trim().length,this.pieces.push({text:e.data,holder:o,drawn:o.age==="drawn"||!!this.changes?.wasAdded(e)})}endBlock(){let{pieces:e}=this;if(e.length===
0)return;this.pieces=[];let o=D(e.map(s=>s.text).join(""));if(!o)return;let n=({text:s,holder:i})=>/\p{L}/u.test(s)?Math.min(s.length,999)+(i.inControl?0:1e3)+(i.
marks&&!i.breaks?1e3:0):0,r=e.reduce((s,i)=>n(i)>n(s)?i:s).holder;this.blocks.push({text:o,speaker:r,age:e.some(s=>s.drawn&&s.text.trim())?"drawn":r.age})}};function vs(t,e){
let o=t;for(;o&&!e(o);)o=o.outer;return o}function Cs(t){let e=[t];for(let o=t.outer;o?.outer&&e.length<9&&!(o.length>t.length+Wl||o.fields.length>1);o=o.outer)
e.push(o);return e}function Ms(t){for(let{element:e}of t){if(h(e,"[role=alert],[role=alertdialog],[aria-live=assertive]"))return"alert";if(h(e,"[role=status],[a\
ria-live=polite]:not(table,tbody,ul,ol,[role=log])"))return"status"}return t.slice(0,3).some(({element:e})=>h(e,"h1,h2,h3,[role=heading]"))?"heading":""}var Is=t=>Ht(
t).name||Fe(t);function jl({text:t,speaker:e,age:o,isOutput:n},r){let s=Cs(e),i=Ms(s),a=vs(e,({element:x})=>h(x,Ls)),l=a&&(a.length<$l||y(a.element)==="article"),
f=s.map(({element:x})=>r.get(x)).find(Boolean)??s.slice(0,4).find(x=>x.fields.length===1&&!h(x.element,"form,main,body"))?.fields[0],p=f&&!h(f,"[type=checkbox],\
[type=radio]"),u=e.inControl||n||vs(e,({element:x})=>h(x,Dl)),m=s.filter(x=>x.fields.length===0).slice(0,5).map(x=>x.element),b=e.inControl?"control":l&&!p?"rec\
ord":f?"field":"page";return{text:$(t,600),marks:s.map(x=>x.marks).filter(Boolean),role:i,colours:u?[]:cs(e.element,m,i==="alert"||i==="status"),place:b,field:b===
"field"&&f?Is(f):"",age:o}}function Ul({element:t,marks:e,age:o}){let n=!h(t,"select,[type=checkbox],[type=radio],[type=file],[type=range],[type=search]");return{
name:d(t,"name")??"",label:Is(t),kind:we(t)?"password":n?"text":"other",autocomplete:d(t,"autocomplete")??"",value:n&&!_(t)?Mt(t,"textbox").slice(0,300):"",invalid:(d(
t,"aria-invalid")||"false")!=="false",marks:e,age:o}}function ql(t,e){let o=ks(e.map(s=>s.text).join("")),n=[],r=0;for(let[,,s,i]of t){let a=s==="text"||s.endsWith(
"cell")?ks(i):"",l=o.indexOf(a,r);if(l>=0)r=l;else if(!o.includes(a)&&n.push(i.slice(0,200))===de.lost)break}return n}function Vl(t){let e={telling:[],prose:[],
records:[]};for(let r of t){let s=Cs(r.speaker),i=s.some(l=>l.marks)||/alert|status/.test(Ms(s)),a=r.speaker.inControl||s.some(({element:l})=>h(l,Ls));i?e.telling.
push(r):(r.age!=="untouched"||!a)&&e[a?"records":"prose"].push(r)}let o=(r,s)=>r.length>s?[...r.slice(0,s-50),...r.slice(-50)]:r,n=new Set([...o(e.telling,de.telling),
...o(e.prose,de.prose),...o(e.records,de.records)]);return t.filter(r=>n.has(r)&&L(r.speaker.element))}function As(t,e){let o=new mn(new RegExp(t,"i")),n=c(document,
"documentElement");n&&o.read(n);let{blocks:r,changes:s}=o,i=o.fields.slice(0,de.fields).filter(({element:f})=>L(f)),a=new Map,l=new Map;for(let f of i){let{element:p}=f,
u=Ul(f),m=p.form??null;u.value&&h(p,":disabled,[readonly]")&&r.push({text:D(u.value),speaker:f,age:s?"uncovered":"drawn",isOutput:!0}),a.set(m,[...a.get(m)??[],
u]);for(let b of["aria-errormessage","aria-describedby"].flatMap(x=>Nt(p,x)))l.set(b,p)}return{url:location.href,isNewDocument:!s,messages:Vl(r).filter(({speaker:f})=>s||
!Ro(f.element)).map(f=>jl(f,l)),forms:[...a.values()],textLength:r.reduce((f,p)=>f+p.text.length,0),lost:s?ql(e,r):[],busy:s?[...s.elements].some(en):!1}}var Yl=100,Hs=["click","dblclick","mousedown","mouseup","pointerdown","pointerup"],Ze={form:null,at:0};function Ns(t,e){Reflect.get(globalThis,"tabwardenTell")?.(
JSON.stringify({pressed:t,facts:Je(e)}))}var Gl=(t,e)=>Ze.form===t&&e.timeStamp-Ze.at<Yl;function zl(t){let[e]=t.composedPath();if(!(!Object.hasOwn(globalThis,"\
tabwardenTell")||!(e instanceof Element))){if(Hs.includes(t.type)){let o=e.closest("button, input");t.type==="click"&&o&&/^(submit|image)$/.test(o.type)&&(Ze={form:o.
form,at:t.timeStamp}),t.isTrusted||Ns(!0,e)}else if(e instanceof HTMLFormElement&&!Gl(e,t)){let o=t instanceof SubmitEvent?t.submitter:null;Ze={form:e,at:t.timeStamp},
Ns(o!==null,o??e)}}}function Rs(){let t=()=>[...Hs,"submit","formdata"].forEach(e=>addEventListener(e,zl,!0));t(),new MutationObserver(t).observe(document,{childList:!0})}var Kl=/^(https?|about|blob|data|file|javascript|ws)s?:/i,Qe=[];function Fs(t,e){!/^[a-z][\w+.-]*:/i.test(e)||Kl.test(e)||t.defaultPrevented||(t.preventDefault(),
Qe.length<3&&Qe.push(e.slice(0,300)))}function Ps(){Reflect.get(globalThis,"navigation")?.addEventListener("navigate",t=>Fs(t,t.destination.url)),addEventListener(
"click",t=>{let e=t.composedPath().find(o=>o instanceof HTMLAnchorElement);e?.target&&Fs(t,e.href)})}function _s(){let t=Qe;return Qe=[],t}var Ds=300,Xl=600,Jl=/^(class|style|hidden|open|data-.*)$/,Zl=/^(?:[\s.,:/|()%~+-]*\d(?: ?(?:ms|s|sec|m|min|h|[kmg]i?b)\b)?)+[\s.)%]*$/i,to=t=>t.replace(/\d+(?:[.,:]\d+)*/g,
"0"),eo=t=>Lt(t)&&L(t),oo=t=>D(ut(t)),no=class{shown=new Map;looks=0;constructor(e){this.before=e}note(e){if(this.looks>Ds)return;let o=new Set;for(let{type:n,target:r,
addedNodes:s,attributeName:i}of e)if(!(n==="attributes"&&!Jl.test(i??"")))for(let a of n==="childList"?s:[r])o.add(M(a)?a:w(a));for(let n of o){if(!n||++this.looks>
Ds||T(n).length>Xl||h(n,"html,body,script,style,:read-write")||c(n,"querySelectorAll")("a,button,input").length>3||!eo(n)||c(n,"querySelector")("[contenteditabl\
e]:read-write"))continue;let s=oo(n);s&&!Zl.test(s)&&!this.shown.has(s)&&this.shown.set(s,n)}}gone(){let e=[...this.shown].filter(([i,a])=>!eo(a)||!oo(a).includes(
i)),o=c(document,"documentElement");if(e.length===0||!o)return[];let n=oo(o),r=this.before.map(i=>i[3]).join("").replaceAll(" ",""),s=e.filter(([i,a])=>!eo(a)||
to(oo(a))!==to(i)).filter(([i,a])=>!n.includes(i)||Lt(a)&&!eo(a)).map(([i])=>i).filter(i=>!r.includes(i.replaceAll(" ","")));return s.filter(i=>!s.some(a=>a!==i&&
a.includes(i))).filter((i,a,l)=>l.findLastIndex(f=>to(f)===to(i))===a).slice(0,5).map(i=>$(i,200))}};var Ws=1e3,Ql=4,tc=/^(opacity|visibility|display|transform|translate|scale|(max)?(height|width)|top|left|right|bottom|margin|grid|clip)/i,Dt=null,Jt=()=>et().flatMap(
t=>c(t,"getAnimations")()).filter(t=>t.playState==="running");function ec({effect:t,timeline:e}){return!(t instanceof KeyframeEffect)||!(e instanceof DocumentTimeline)||
!(Number(t.getComputedTiming().endTime)<=Ws)?!1:t.getKeyframes().some(o=>Object.keys(o).some(n=>tc.test(n)))}function oc({effect:t}){let{target:e,pseudoElement:o}=t;
return!e||o?!1:/\S/.test(c(e,"textContent"))||c(e,"querySelector")("a,button,input,img,slot")!==null}function nc({downloadRequest:t}){Dt&&t!==null&&(Dt.downloads=
!0)}function rc({target:t,isTrusted:e}){e&&Dt?.invalid.add(t)}function sc(t){let e=[...t?.invalid??[]].filter(o=>o.isConnected&&o.validationMessage);return e.some(
o=>o===R())?e.slice(0,5).map(o=>({field:I(o),message:o.validationMessage})):[]}function $s(t){let e={sightings:new no(t),earlier:new Set(Jt()),restyled:new Map,
invalid:new Set,downloads:!1,changes:0,restyles:0,firstRestyle:0,scrollY};rr(),Reflect.get(globalThis,"navigation")?.addEventListener("navigate",nc);for(let o of et())
c(o,"addEventListener")("invalid",rc,!0);return Mo(o=>{e.changes++;for(let{attributeName:n,target:r}of o)n==="style"&&(e.restyled.has(r)||e.restyled.set(r,!Ee(r)),
e.restyled.get(r)&&(e.restyles++,e.firstRestyle||=performance.now()));e.sightings.note(o)}),Dt=e,Et("watch"),null}function Bs(){return Dt=null,Mo(null),Et("unwa\
tch"),null}async function ic(t){if(!t.restyles||performance.now()-t.firstRestyle>Ws)return!1;let e=t.restyles;for(let o=0;o<3&&t.restyles===e;o++)await Promise.
all([nt(),Ft(15)]);return t.restyles!==e}async function js(t,e){let o=performance.now()+t,n=Dt;(e||n&&n.scrollY!==scrollY||!Et("status"))&&await nt();let r,s=0;
do{let a=n?.changes;if(await Pt(),await Promise.all([Pt(),Ft(0)]),!n||n!==Dt)break;let l=Et("status");if(r=l?.pending||Jt().some(f=>!n.earlier.has(f)&&ec(f)&&oc(
f)),r?await Ft(Ql):l?.ticking&&(r=await ic(n)),!r&&(n.changes===a||++s>10))break}while(performance.now()<o);let{grown:i}=st();return{busy:!!r,transient:n?.sightings.
gone()??[],grown:i,invalid:sc(n),sends:$e(),copied:$r(),appLinks:_s(),downloads:n?.downloads??!1}}var Us=t=>Q(t)!==null||/^i?frame$/.test(y(t));function hn(t){for(let e of k(document))if(Q(e)===t)return e;return null}function gn(t){let e=new DOMMatrix;for(let l=t;l;l=
w(l)){let{transform:f,rotate:p,scale:u,zoom:m}=getComputedStyle(l),[b,x=b]=u==="none"?[1]:u.split(" ").map(Number),A=new DOMMatrix().rotate(/^\S+deg$/.test(p)?parseFloat(
p):0).scale(b,x).scale(Number(m)||1).multiply(new DOMMatrix(f));e=new DOMMatrix([A.a,A.b,A.c,A.d,0,0]).multiply(e)}let o=g(t),{offsetWidth:n,offsetHeight:r,clientLeft:s,
clientTop:i}=t,a=getComputedStyle(t);return new DOMMatrix().translate(o.x+o.width/2,o.y+o.height/2).multiply(e).translate(s+parseFloat(a.paddingLeft)-n/2,i+parseFloat(
a.paddingTop)-r/2)}function qs(t,e){if(!Us(t))return I(t);let{x:o,y:n}=gn(t).inverse().transformPoint({x:e.x,y:e.y});return{...I(t),frame:{id:Q(t),x:o||0,y:n||0}}}
var Vs=t=>Us(t)?{...I(t),frame:{id:Q(t)}}:I(t);var ac=5,lc=80;function Ys(t){let e=[];for(let o=w(t);o&&y(o)!=="body"&&e.length<ac;o=w(o))e.push(o);return e}function bn(t){let e=Ys(t).filter(i=>!Gt(i)&&L(i)),
o=i=>i!==t&&Ut.has(v(i))&&L(i)&&d(i,"aria-hidden")!=="true",n=2*Math.max(g(t).height,20),r=(i,a)=>g(i).height<=n||a===0&&(Gt(t)||!L(t)),s=e.findIndex((i,a)=>!r(
i,a)||[...k(i)].some(o));return e.slice(0,s<0?3:Math.min(s,3))}function Gs(t){let e=t instanceof HTMLInputElement?bn(t).findLast(o=>!o.querySelector("label")):t;
return e instanceof HTMLElement?c(e,"innerText").slice(0,1e3):""}function zs(t){if(v(t)!=="slider"||t instanceof HTMLInputElement)return null;let[e,o,n]=[["now",
NaN],["min",0],["max",100]].map(([p,u])=>Number(d(t,`aria-value${p}`)??u));if(![e,o,n].every(Number.isFinite))return null;let r=d(t,"aria-orientation")==="verti\
cal",s=p=>g(p)[r?"height":"width"],a=g(t).width<3*g(t).height&&g(t).height<3*g(t).width?Ys(t).find(p=>s(p)>3*s(t)):void 0,l=a?s(a):0,f=getComputedStyle(t).direction===
"rtl"?-l:l;return{now:e,min:o,max:n,travel:r?{x:0,y:-l}:{x:f,y:0}}}var Ks=t=>t.maxLength===1||t.size===1||t.autocomplete==="one-time-code";function Xs(t){let e=l=>l instanceof
HTMLInputElement&&/^(text|tel|number|password)$/.test(l.type)&&l.value.length<=1&&g(l).width<=lc&&!Gt(l);if(!e(t))return[];let o=l=>[...k(l)].filter(f=>tt.has(v(
f))&&C(f)),n=0,r=S(w(t),l=>++n>3||o(l).filter(e).length>=3),s=r&&n<=3?o(r):[],i=s.slice(Math.max(s.indexOf(t),0)),a=i.findIndex(l=>!e(l));return a<0?i:i.slice(0,
a)}var Js=[.5,.25,.75,.06,.94],cc=["center","end","start"],Qs,xn=()=>Qs?.deref()??null,kt=t=>S(t,e=>tt.has(v(e))||/^(label|i?frame)$/.test(y(e)));function yn(t,e=0){
let o=(t instanceof HTMLAreaElement?[Me(t)]:[...Eo(t)]).filter(U);return o.length>0||e>8?o:Y(t).slice(0,20).flatMap(n=>{if(M(n))return yn(n,e+1);let r=new Range;
return r.selectNode(n),[...r.getClientRects()].filter(U)})}function*fc(t){let e=yn(t).map(o=>{let[n,r]=[Math.max(o.left,0),Math.max(o.top,0)],[s,i]=[Math.min(o.
right,innerWidth),Math.min(o.bottom,innerHeight)];return new DOMRect(n,r,s-n,i-r)}).filter(U).slice(0,4);for(let o of Js)for(let n of Js)for(let r of e)yield{x:r.
x+r.width*n,y:r.y+r.height*o}}var uc=(t,e)=>/\S/.test(T(t))&&T(t).trim()===T(e).trim();function Zs(t,e,o){let n={},r=ot(e);for(let s of o){let i=K(s.x,s.y);if(!i)
continue;let a=[e,t,...r].find(f=>E(f,i));if(!a&&v(i)==="file"&&Number(getComputedStyle(i).opacity)<.1)return{landing:{...s,element:i}};if(!a){n.cover??=i;continue}
let l=kt(i);if(!l||l===e||E(l,a))return{landing:{...s,element:i}};if(a===e&&uc(l,e))return{landing:{...s,element:i}};a===e&&(n.nested??={...s,element:i})}return n}
function dc(t){let e=new Set(Jt().map(({effect:o})=>o?.target));return S(t,o=>e.has(o)||Ee(o))||Et("status")?.framing}async function pc(t){if(!dc(t))return!1;let e=g(
t);for(let o=0;o<2;o++){await nt();let n=g(t),r=[n.left-e.left,n.top-e.top,n.right-e.right,n.bottom-e.bottom];if(Math.abs(r[0]+r[2])+Math.abs(r[1]+r[3])>1)return!0}
return!1}function mc(t,e){let o,n=t;for(let l=t;l&&!E(l,e);l=w(l))v(l).endsWith("dialog")&&(o??=l),/fixed|absolute|sticky/.test(getComputedStyle(l).position)&&(n=
l);let r=l=>v(l).endsWith("dialog")&&L(l)&&!E(l,e),s=l=>[...k(l)].filter(f=>(tt.has(v(f))||J(f))&&L(f));if(o??=[...k(n)].find(r),!o&&(E(t,e)||s(n).length===0)){
let l=g(n);(l.width*l.height>innerWidth*innerHeight/2||E(t,e))&&(o=[...k(document)].findLast(r))}let i=o??n,a=E(i,e)?[]:s(i).slice(0,5);return{state:"covered",by:I(
i),controls:a.map(I)}}async function ti(t,e,o,n){if(await pc(t))return{state:"moving"};let r=g(t),s=Zs(t,e,o()),i=r.height<=innerHeight&&r.width<=innerWidth,a={
x:r.x+r.width/2,y:r.y+r.height/2},l=a.x<0||a.y<0||a.x>=innerWidth||a.y>=innerHeight;i&&l&&U(r)&&(s={});for(let m of cc){if(s.landing||s.nested)break;n(m);let b=Zs(
t,e,o());s={...b,cover:s.cover&&!E(s.cover,t)&&m!=="center"?s.cover:b.cover}}let f=s.landing??s.nested;if(!f)return s.cover?mc(s.cover,e):{state:"outside"};let p=g(
t);Qs=new WeakRef(f.element);let u=p.x!==r.x||p.y!==r.y;return{state:"ready",x:f.x,y:f.y,hit:F(f.element),scrolled:u}}function hc(t){if(!/^(textbox|searchbox|combobox|slider)$/.
test(v(t))||!C(t))return[];let e=Rt(t);if(e)return[e];let o=w(t),n=o&&wt(getComputedStyle(o))?w(o):o;return L(t)||n&&L(n)?bn(t):[]}function ei(t){let e=n=>L(n)&&
U(g(n))&&g(n).right+scrollX>0&&g(n).bottom+scrollY>0,o=S(w(t),e);return o&&!/^(html|body)$/.test(y(o))?I(o):null}async function oi(t,e){let o=s=>L(s)&&yn(s).length>
0,n=[t,...ot(t),...hc(t)].filter(o);if(v(t)==="combobox"&&n.sort((s,i)=>+(y(s)==="label")-+(y(i)==="label")),n.length===0)return{state:"hidden"};if(!e&&ft(t))return{
state:"disabled"};let r;for(let s of n){let a=await ti(s,t,()=>fc(s),l=>Ct(gc(s),l));if(a.state==="ready"||a.state==="moving")return a;r??=a}return r??{state:"h\
idden"}}function gc(t){let e=o=>Eo(o).length>0;if(e(t))return t;for(let o of k(t))if(e(o))return o;return S(t,e)??t}async function ni(t,{x:e,y:o}){if(!t||!C(t))
return{state:"hidden"};let n=()=>{let r=gn(t).transformPoint({x:e,y:o});return[{x:r.x,y:r.y}]};return ti(t,t,n,r=>{Ct(t,r);let[s]=n();c(document,"elementFromPoi\
nt")(s.x,s.y)||scrollBy({left:s.x-innerWidth/2,top:s.y-innerHeight/2,behavior:"instant"})})}var si=(t,e,o)=>!c(t,"dispatchEvent")(new ClipboardEvent(e,{clipboardData:o,bubbles:!0,cancelable:!0,composed:!0}));function ri(t,e){for(let o of["keydown","key\
up"])c(t,"dispatchEvent")(new KeyboardEvent(o,{...e,bubbles:!0,cancelable:!0,composed:!0}));return Pt()}function ii(t,e){let o=new DataTransfer;return o.setData(
"text/plain",e),si(t,"paste",o)}async function ai(t){c(t,"focus")({preventScroll:!0}),await ri(t,{key:"a",code:"KeyA",keyCode:65,[/Mac/.test(navigator.platform)?
"metaKey":"ctrlKey"]:!0});let e=new DataTransfer;si(t,"copy",e);let o=e.types.includes("text/plain")?e.getData("text/plain"):t instanceof HTMLTextAreaElement?t.
value:null;return await ri(t,{key:"ArrowRight",code:"ArrowRight",keyCode:39}),o}var wn,li=()=>wn=Object.assign(c(document,"createElement")("input"),{type:"file",multiple:!0});async function ci(t){let e=new DataTransfer;for(let f of wn?.files??
[])e.items.add(f);wn=void 0;let{x:o,y:n,width:r,height:s}=g(t),i={dataTransfer:e,clientX:o+r/2,clientY:n+s/2,bubbles:!0,cancelable:!0,composed:!0},a=f=>!c(t,"di\
spatchEvent")(new DragEvent(f,i));a("dragenter"),await nt();let l=a("dragover");return a(l?"drop":"dragleave")&&l}var En;function bt(t){if(ie(t))return"code";if(t instanceof HTMLTextAreaElement)return"multiline";if(t instanceof HTMLSelectElement)return"select";if(t instanceof
HTMLInputElement){let{type:o}=t;return o==="checkbox"||o==="radio"||o==="file"?o:/^(date|time|datetime-local|month|week|range|color)$/.test(o)?"value":/^(button|submit|reset|image|hidden)$/.
test(o)?"other":"text"}if(j(t))return"editable";let e=v(t);return/checkbox|switch/.test(e)?"checkbox":/radio$/.test(e)?"radio":"other"}var Sn=t=>/^(combobox|listbox|slider|spinbutton)$/.
test(v(t));function bc(t){let e=d(t,"id"),n=(e?[...c(B(t),"querySelectorAll")(`[aria-labelledby~="${CSS.escape(e)}"]`)]:[]).filter(r=>(bt(r)!=="other"||Sn(r))&&
v(r)!=="listbox");return n.length===1?n[0]:null}function xc(t){if(bt(t)!=="other")return t;let e=S(t,l=>j(l)||h(l,"label,select,a[href],button"));if(e&&bt(e)!==
"other")return e;if(h(t,"html,body"))return t;let o=e instanceof HTMLLabelElement&&e.control||t;if(bt(o)!=="other")return o;let n=[...k(o)],r=n.filter(l=>bt(l)!==
"other"),s=r.filter(l=>C(l)&&d(l,"aria-hidden")!=="true"),i=Sn(o)?[o]:n.filter(l=>Sn(l)&&C(l)),a=[s,i,r.filter(l=>/checkbox|radio|file/.test(bt(l)))].find(l=>l.
length>0)??[];return a.length===1?a[0]:bc(e instanceof HTMLLabelElement?e:t)??yc(o)??o}function yc(t){let{x:e,y:o,width:n,height:r}=g(t),s=K(e+n/2,o+r/2);return s&&
bt(s)==="file"?s:null}function fi(t){let e=r=>h(r,"[role=combobox],[role=listbox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]"),o=0,
n=S(t,r=>e(r)||++o>2);return n!==null&&e(n)&&!S(t,r=>v(r)==="search")}var wc=t=>t instanceof HTMLInputElement?t.list?.options:t instanceof HTMLSelectElement?t.options:
null;function ui(t){let e=xc(t),o=I(e),n=bt(e),r=f=>d(e,f)!==null,s=n==="text"?Xs(e):[],i=n==="text"?fi(e):/^(combobox|listbox)$/.test(o.role),a=Mt(e,n==="edita\
ble"?"textbox":o.role),l=n!=="other"&&_(e);return l&&Vt(a),{...o,kind:n,type:e instanceof HTMLInputElement?e.type:"",value:/^(grid)?cell$/.test(o.role)?T(e):a,boxes:s.
every(Ks)?s.map(F):[],row:s.map(f=>f.value).join(""),chosen:i&&n!=="select"?Gs(e):null,expanded:d(e,"aria-expanded")==="true",range:zs(e),secret:l,facts:n==="te\
xt"?rn(e):null,checked:St(e)?e.checked:d(e,"aria-checked")==="true",disabled:ft(e),readonly:r("readonly")||d(e,"aria-readonly")==="true",multiple:r("multiple")||
d(e,"aria-multiselectable")==="true",options:[...wc(e)??[]].map(f=>({value:f.value,label:f.label,selected:f.selected,disabled:f.matches(":disabled")}))}}function di(t,e){
let o=R()===t;c(t,"focus")?.(),!o&&h(t,"html,body")&&!j(t)&&R()?.blur();let n=E(t,R()),r=(t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement)&&t.selectionEnd===
0;return!n||!e||o&&(e==="end"||e==="onward"&&!r)?{focused:n}:Rt(t)?{focused:n}:(t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?(t.select(),e!==
"all"&&getSelection()?.modify("move","forward","documentboundary")):j(t)&&(getSelection()?.selectAllChildren(t),e!=="all"&&getSelection()?.modify("move","forwar\
d","documentboundary")),{focused:n})}function pi(t){let e=R();return!e||h(e,"html,body")||(bt(e)==="text"&&!fi(e)&&c(e,"dispatchEvent")(new KeyboardEvent("keydo\
wn",{key:"Tab",code:"Tab",keyCode:9,bubbles:!0,composed:!0})),c(e,"blur")(),En=new WeakRef(E(t,e)?e:t)),null}function mi(){let t=R();return(!t||h(t,"html,body"))&&
En?.deref()?.focus({preventScroll:!0}),R()}function hi(){En=void 0}function gi(t){t.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),t.dispatchEvent(new Event(
"change",{bubbles:!0}))}function bi(t,e){if(!(t instanceof HTMLInputElement)||bt(t)!=="value")return!1;if(t.type==="color"){if(!/^#[\da-f]{6}$/i.test(e))return!1}else if(t.
type==="range"){if(!/^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(e))return!1}else{let o=c(document,"createElement")("input");if(o.type=t.type,o.value=e,e&&!o.value)return!1}
return t.value=e,gi(t),!0}function xi(t,e){if(!(t instanceof HTMLSelectElement))return null;if(t.multiple)for(let o of t.options)o.selected=e.includes(o.index);else
t.selectedIndex=e[0]??-1;return gi(t),null}function yi(t){let e=s=>[...Nt(s,"aria-controls"),...Nt(s,"aria-owns")],o=0,n=S(t,s=>e(s).length>0||++o>2);return(n?e(n):[]).filter(C).map(s=>S(s,i=>U(g(i)))).flatMap(
s=>s&&!E(s,t)?Te(s):[])}function wi(t){let[e]=(c(t,"innerText")??"").trim().split(`
`),o=s=>parseFloat(getComputedStyle(s).fontSize),n=[...k(t)].find(s=>o(s)<o(t)&&/\S/.test(T(s))),r=n?T(n).trim():"";return D(r&&e.trimEnd().endsWith(r)?e.trimEnd().
slice(0,-r.length):e)}var On;async function Si(t){let e=r=>r.scrollHeight>r.clientHeight+4&&getComputedStyle(r).overflowY!=="visible",o=t?S(t,r=>r!==t&&e(r)):On?.
deref();if(On=o&&!o.matches("html,body")?new WeakRef(o):void 0,!o||!On)return!1;let n=o.scrollTop;return o.scrollTo({top:t?0:n+o.clientHeight,behavior:"instant"}),
await nt(),await nt(),!!t||o.scrollTop>n}var Sc=45e3,Ec=["pointerdown","mousedown","pointerup","mouseup","click","auxclick","dblclick","contextmenu","drop"],Oc=["keydown","keypress","keyup","beforeinpu\
t","textInput","paste"],kn=/^(Shift|Control|Alt|AltGraph|Meta)$/,Wt=null,Tn=t=>t instanceof HTMLInputElement||t instanceof HTMLButtonElement?t.form:null,Zt=t=>j(
t)||t instanceof HTMLTextAreaElement||t instanceof HTMLInputElement&&!/^(button|submit|reset|image|checkbox|radio)$/.test(t.type);function vn(t){let e=Tn(t),o=[
"type","href","formaction","formmethod","form","for","name"];return JSON.stringify([Zt(t)?"":Ht(t),o.map(n=>d(t,n)),e&&[d(e,"action"),d(e,"method")]])}function Tc(t){
let e=Tn(t);return[...e?c(B(e),"querySelectorAll")("button,input"):[]].find(n=>Tn(n)===e&&/^(submit|image)$/.test(n.type))}var kc=t=>kt(t)??S(t,J);function vc(t){
let[e]=t.composedPath();if(!(e instanceof Node)||!M(e))return c(document,"documentElement");if(lt(e)?.mode!=="closed")return e;let n=t instanceof MouseEvent&&Wt?.
input==="pointer"?K(t.clientX,t.clientY):R();return n&&E(e,n)?n:e}var $t=(t,e)=>t.judged.get(e)===vn(e);function Lc(t,e,o,n){let r=t.delivered===0;if(!(o instanceof
MouseEvent))return kn.test(o.key)||!r;if(!t.strict&&!r)return!0;let s=kt(n),i=E(e,n)||s!==null&&t.judged.has(s);if(!t.strict)return i;if(s&&t.judged.has(s))return $t(
t,s);if(!r&&o.type!=="pointerdown"&&Zt(n))return!0;if(i)return!s&&$t(t,e);if(r)return!1;let a=kc(n);return o.type!=="pointerdown"&&(!a||t.around.has(a))?!0:!c(e,
"isConnected")&&[...t.judged.values()].includes(vn(a??n))}function Cc(t,e,o,n){if(o instanceof MouseEvent)return o.type!=="click"&&o.type!=="contextmenu"?!1:!t.
strict||n instanceof HTMLInputElement&&n.type==="radio"?!0:$t(t,n);if(o instanceof KeyboardEvent&&(kn.test(o.key)||o.type==="keyup"))return!0;let r=R()??n;return!(r===
e||j(e)&&E(e,r)&&!Zt(r))||Zt(e)&&qt(e)&&!t.secret?!1:!t.strict||$t(t,e)}function Mc(t,e,o,n){if(!(o instanceof MouseEvent))return!0;if(o.type==="click"){let i=kt(
n);return!i||t.around.has(i)||$t(t,i)}let r=K(o.clientX,o.clientY)??n,s=kt(r);return s?$t(t,s):t.delivered>0&&o.type!=="drop"?!0:E(e,r)?$t(t,e):c(e,"isConnected")&&
!Zt(r)}function Ic(t,e){let o=s=>/^(listbox|menu)$/.test(v(s)),[n,r]=[S(e,o),[...t.around].find(o)];return n?!t.around.has(n):r!==void 0&&!C(r)}function Ac(t,e){
if(t.input!=="keys")e.type===(t.input==="pointer"?"pointerdown":"pointerup")&&t.delivered++;else if(e instanceof KeyboardEvent){if(kn.test(e.key))return;e.type===
"keydown"&&t.delivered++,t.inStroke=e.type!=="keyup",t.strokeTypes=e.key!=="Enter"}else e.type==="beforeinput"&&!t.inStroke&&t.delivered++}function Nc(t){let e=Wt;
if(e?.input==="release"&&!e.target&&t.type!=="drop"&&t.type!=="click"||!e||!t.isTrusted||performance.now()>e.lapsesAt)return;let o=!1;try{if(!e.tripped){Ne();let n=vc(
t),r={pointer:Lc,release:Mc,keys:Cc}[e.input];if(o=e.target!==null&&r(e,e.target,t,n),o)return Ac(e,t);let s=e.input==="keys"&&!(t instanceof MouseEvent);if(e.input===
"pointer"&&e.delivered>0&&Ic(e,n))return;e.strayedTo=I((s?R():kt(n))??n),s&&e.inStroke&&e.strokeTypes&&e.delivered--}}finally{o||(e.tripped=!0,t.preventDefault(),
t.stopImmediatePropagation())}}function Ln(){for(let t of[...Ec,...Oc])addEventListener(t,Nc,!0)}function Ei(t,e,o){Ln();let n=[],r=new Set;if(t){let s=e==="poi\
nter"&&E(t,xn())?xn():null,i=[kt(t),kt(s)];n.push(t,...i,...ot(t),e==="keys"?Tc(t):null);for(let a of i)a&&n.push(a instanceof HTMLLabelElement?a.control:null);
for(let a=w(t);a;a=w(a))r.add(a)}return Wt={target:t,input:e,strict:o,judged:new Map(n.flatMap(s=>s?[[s,o?vn(s):""]]:[])),around:r,secret:t!==null&&Zt(t)&&qt(t),
lapsesAt:performance.now()+Sc,delivered:0,inStroke:!1,strokeTypes:!1,tripped:!1,strayedTo:null},null}function Oi(){let{delivered:t=0,strayedTo:e=null}=Wt??{},o=!!(Wt?.
target&&!/^(i?frame|embed|object)$/.test(y(Wt.target)));return Wt=null,{delivered:t,strayedTo:e,wasWatching:o}}var ro=[0,0,0,0],so=new Map;function Hc(t){let e=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0});e.fillStyle=t,e.fillRect(0,0,1,1);let[o,n,r,s]=e.
getImageData(0,0,1,1).data;return[o,n,r,s/255]}function Qt(t){let e=so.get(t);if(!e){let[o,n,r,s=1]=t.startsWith("rgb")?(t.match(/[\d.]+/g)??[]).map(Number):Hc(
t);so.size>1e3&&so.clear(),so.set(t,e=[o*s,n*s,r*s,s])}return e}var Cn=(t,e,o=1)=>t.map((n,r)=>(n+e[r]*(1-t[3]))*o),io=(t,{x:e,y:o})=>t.left<=e&&e<=t.right&&t.top<=
o&&o<=t.bottom;function Rc(){let t=c(document,"querySelector")("meta[name=color-scheme]")?.getAttribute("content")??"",{colorScheme:e}=getComputedStyle(c(document,
"documentElement")),o=e==="normal"?t:e,n=o.includes("dark")&&(!o.includes("light")||matchMedia("(prefers-color-scheme: dark)").matches);return Qt(n?"rgb(18, 18,\
 18)":"rgb(255, 255, 255)")}function ao(t,e,o=getComputedStyle){let n=o(t),[r,s]=[Qt(n.webkitTextFillColor),ro],i=null;if(r[3]===0||n.textShadow!=="none"||parseFloat(
n.webkitTextStrokeWidth)>0)return null;for(let f=t;f;f=w(f)){let p=o(f);if(!/^(none|drop-shadow.*)$/.test(p.filter)||p.mixBlendMode!=="normal")return null;let u=s[3]<
1?Qt(p.backgroundColor):ro,m=s[3]<1&&p.backgroundImage!=="none";if((u[3]>0||m)&&!h(f,"html,body")&&!io(g(f),e))u=ro;else if(m)return null;u[3]===1&&(i??=f);let b=Number(
p.opacity);(u[3]>0||b<1)&&([r,s]=[Cn(r,u,b),Cn(s,u,b)])}let a=s[3]<1?Rc():ro,l=f=>Cn(f,a).slice(0,3).map(Math.round);return{text:l(r),background:l(s),ground:i}}
function Ti(t){let[e,o,n]=t.map(r=>r/255).map(r=>r<=.04045?r/12.92:((r+.055)/1.055)**2.4);return .2126*e+.7152*o+.0722*n}function lo({text:t,background:e},o){let[
n,r]=[Ti(t),Ti(e)].sort((i,a)=>i-a),s=parseFloat(o.fontSize)>=(Number(o.fontWeight)>=700?18.66:24);return{text:t,background:e,ratio:(r+.05)/(n+.05),least:s?3:4.5}}var Fc=/^(img|svg|canvas|video|iframe|object)$/,Pc=/^(hidden|range|color|checkbox|radio|image|file)$/,_c=40,Dc=300,pe=({left:t,top:e,right:o,bottom:n})=>({x:(t+
o)/2,y:(e+n)/2}),Mn=t=>Qt(t.backgroundColor)[3]>0||t.backgroundImage!=="none",me=(t,{element:e})=>Fc.test(y(e))||Mn(t.styleOf(e)),ki=(t,e)=>["::before","::after"].
some(o=>{let n=getComputedStyle(t,o),r=parseFloat(n.width)*parseFloat(n.height);return n.content!=="none"&&n.position==="absolute"&&Mn(n)&&4*r>(e.right-e.left)*
(e.bottom-e.top)}),Wc=t=>S(t,e=>ft(e)||e instanceof HTMLLabelElement&&e.control&&ft(e.control)),$c=t=>t.elements.flatMap(({element:e,box:o,frame:n})=>(e instanceof
HTMLInputElement&&!Pc.test(e.type)||e instanceof HTMLTextAreaElement||e instanceof HTMLSelectElement)&&o.width>2&&o.height>2&&V(o,n.reach)&&!_(e)&&e.value?[{element:e,
words:e.value,lines:[o],frame:n}]:[]);function vi(t){let e=new Map,o;for(let{element:n,lines:r,frame:s}of[...t.texts,...$c(t)]){let i=pe(r[0]),a=e.has(n)?null:ao(
n,i,t.styleOf),l=a&&lo(a,t.styleOf(n));if(!l||l.ratio>=l.least||Wc(n))continue;o??=t.elements.filter(m=>me(t,m));let{ground:f}=a,p=m=>io(m.box,i)&&io(m.frame.sight,
i)&&(m.frame.layer===s.layer||!m.frame.layer)&&!E(m.element,n)&&(!f||E(f,m.element)),u=S(n,m=>ki(m,r[0])||m===f);o.some(p)||u&&ki(u,r[0])||e.set(n,{kind:"low_co\
ntrast",at:n,contrast:l})}return[...e.values()]}function Bc(t,{element:e,frame:o}){for(let n=e;n;n=n===o.cutter?null:w(n)){let{textOverflow:r,webkitLineClamp:s,
maskImage:i}=t.styleOf(n);if(r!=="clip"||s!=="none"||i!=="none")return!0}return o.isMoved}function Li(t){let e=new Map;for(let o of t.texts){let{reach:n,cutter:r}=o.
frame,s=a=>{let l=Math.max(n.left-a.left,a.right-n.right),f=Math.max(n.top-a.top,a.bottom-n.bottom);return Math.max(l>a.height/4?l:0,f>a.height/3?f:0)},i=r&&!e.
has(r)?o.lines.reduce((a,l)=>Math.max(a,s(l)),0):0;r&&i>0&&!Bc(t,o)&&e.set(r,{kind:"clipped_text",at:o.element,other:r,px:i})}return[...e.values()]}var jc=(t,e,o)=>[
[e,o],[o,e]].some(([n,r])=>{let s=S(n,i=>Qt(t.styleOf(i).backgroundColor)[3]>.7||t.styleOf(i).backgroundImage!=="none");return s&&!E(s,r)&&!Uc(t,s,r)});function Uc(t,e,o){
let n=(s,i)=>{let a=S(s,l=>t.styleOf(l).position!=="static"||t.styleOf(l).zIndex!=="auto");return a!==null&&!E(a,i)};return!S(o,s=>Mn(t.styleOf(s))&&!E(s,e))&&!n(
e,o)}function Ci(t){let e=new Map,o=new Map;for(let n of t.texts)for(let{left:r,right:s,top:i,height:a}of n.lines){let l=V({left:r,right:s,top:i+.25*a,bottom:i+
.8*a},n.frame.sight);if(l)for(let f of new Set([l.top,l.bottom].map(p=>Math.floor(p/_c)))){let p=e.get(f)??[];for(let[u,m]of p){let b=V(l,m);!b||b.right-b.left<
a/2||b.bottom-b.top<a/5||!(u.element!==n.element&&u.words!==n.words&&u.frame.layer===n.frame.layer)||o.has(n.element)||jc(t,n.element,u.element)||o.set(n.element,
{kind:"overlapping_text",at:n.element,other:u.element})}p.length<Dc&&e.set(f,[...p,[n,l]])}}return[...o.values()]}var qc=3,co=({left:t,top:e,right:o,bottom:n})=>[t+scrollX,e+scrollY,o-t,n-e];function In(t){let e=d(t,"id"),o=ct(d(t,"class")).slice(0,qc);return $([y(t)+(e?`#${e}`:
""),...o].join("."),80)}var At=t=>({...I(t),tag:In(t),area:co(g(t))});var Vc=2e4,Mi={left:-1/0,top:-1/0,right:1/0,bottom:1/0},Yc=/^(svg|select|textarea|iframe|canvas|video|audio|object|math)$/;function Ii(t,e,o,n,r){if(o==="visibl\
e")return;let s=/auto|scroll/.test(o)&&e[r]>t[n]&&e[n]<t[r];t[n]=s?-1/0:Math.max(t[n],e[n]),t[r]=s?1/0:Math.min(t[r],e[r])}function Gc(t,e,o,n){if(o.overflow===
"visible"||G(o.display))return t;let r={...t.reach};if(/^(html|body)$/.test(y(e)))return/hidden|clip/.test(o.overflowX)?{...t,reach:{...r,left:0,right:innerWidth},
cutter:e}:t;Ii(r,n,o.overflowX,"left","right"),Ii(r,n,o.overflowY,"top","bottom");let s=V(t.sight,n)??new DOMRect;return{...t,reach:r,sight:s,cutter:e,isMoved:!1,
isPaned:!0}}function fo(){let t=new Map,o={elements:[],clearInputs:[],texts:[],isWhole:!0,styleOf:l=>t.get(l)??getComputedStyle(l)},n=getComputedStyle(c(document,
"documentElement")).direction==="rtl",s={reach:{...Mi,top:-scrollY,left:n?-1/0:-scrollX},sight:Mi,cutter:null,layer:null,isMoved:!1,isPaned:!1},i=new Range,a=[[
c(document,"documentElement"),s,s,null]];for(let l=a.pop();l;l=a.pop()){let[f,p,u,m]=l,b=getComputedStyle(f);if(b.opacity==="0"&&f instanceof HTMLInputElement&&
C(f)&&o.clearInputs.push(f),b.display==="none"||b.opacity==="0"||wt(b))continue;if(t.set(f,b).size>Vc)return{...o,isWhole:!1};let{position:x}=b,A=g(f),H=x==="ab\
solute"?u:p;x==="fixed"&&(H={...s,reach:{left:0,top:0,right:innerWidth,bottom:innerHeight},isPaned:!0}),(x==="fixed"||x==="sticky")&&(H={...H,layer:f});let W=b.
transform!=="none"||b.translate!=="none"||b.rotate!=="none";W&&(H={...H,isMoved:W});let O=b.visibility==="visible",q={element:f,box:A,frame:H,parent:m};if(O&&o.
elements.push(q),Yc.test(y(f))||b.contentVisibility==="hidden")continue;let at=Gc(H,f,b,A),Un=it(f);for(let jt of O?Un:[]){if(yt(jt)!==Node.TEXT_NODE||!/[\p{L}\p{N}]/u.
test(jt.nodeValue??""))continue;i.selectNode(jt);let qn=[...i.getClientRects()].filter(be=>be.width>0&&be.height>0),sa=be=>{let ee=V(be,at.reach);return ee&&ee.
right-ee.left>1.5&&ee.bottom-ee.top>1.5};qn.some(sa)&&o.texts.push({element:f,words:jt.nodeValue??"",lines:qn,frame:at})}let ra=x!=="static"||W;for(let jt of Un.
filter(M).reverse())a.push([jt,at,ra?at:u,q])}return o}var Ai=3,zc=t=>t>screen.width+1&&(visualViewport?.scale??1)<1;function Ni(t){let e=c(document,"documentElement"),{clientWidth:o,scrollWidth:n}=c(document,"scrol\
lingElement")??e,r=window===top;if(r&&zc(o)){let x=W=>W!==null&&!W.frame.isPaned&&["width","min-width"].map(O=>String(c(W.element,"computedStyleMap")().get(O))).
some(O=>O.endsWith("px")&&parseFloat(O)>screen.width),H=t().elements.filter(W=>W.box.width>screen.width&&x(W)&&!x(W.parent)).slice(0,Ai).map(({element:W,box:O})=>({
kind:"overflow",at:W,px:O.width-screen.width,width:screen.width}));return[{kind:"no_viewport",at:e,px:o,width:screen.width},...H]}if(!r||n<=o+1)return[];let s=getComputedStyle(
e).direction==="rtl",i=x=>s?-(x.left+scrollX):x.right+scrollX-o,a=x=>x!==null&&!x.frame.isPaned&&!x.frame.cutter&&x.box.height>0&&i(x.box)>1,{elements:l,texts:f}=t(),
p=l.filter(x=>a(x)&&!a(x.parent)),u=f.filter(({frame:x})=>!x.isPaned&&!x.cutter).flatMap(({element:x,lines:A})=>A.map(H=>({element:x,box:H})));return(p.length>0?
p:u).map(({element:x,box:A})=>({at:x,px:i(A)})).filter(({px:x})=>x>1).sort((x,A)=>A.px-x.px).slice(0,Ai).map(x=>({kind:"overflow",width:o,...x}))}var Hi=500,Kc=t=>S(t,e=>d(e,"aria-hidden")==="true"||d(e,"inert")!==null);function Xc(t){let e=o=>{let n=v(o),r=y(o)==="img"&&n==="img"&&d(o,"alt")===null;return(tt.
has(n)&&(d(o,"contenteditable")===null||d(o,"role")!==null)||r)&&!Yt(o,n).name&&!Kc(o)};return[...t.elements.map(({element:o})=>o),...t.clearInputs].filter(e).map(
o=>({kind:y(o)==="img"?"no_alt":"no_name",at:o}))}var Jc=t=>t.elements.flatMap(({element:e})=>e instanceof HTMLImageElement&&e.complete&&e.naturalWidth===0&&e.currentSrc?
[{kind:"broken_image",at:e,url:e.currentSrc.slice(0,4096)}]:[]);function Zc(t){let e=n=>!/^(html|body)$/.test(y(n.element))&&U(n.box)&&me(t,n);return window===top&&
t.texts.length===0&&!Ae()&&!t.elements.some(n=>e(n)||tt.has(v(n.element)))&&t.clearInputs.length===0?[{kind:"blank",at:c(document,"documentElement")}]:[]}function Ri({
onlyWidth:t}){let e,o=()=>e??=fo(),n=t||innerWidth===0?[]:[Zc,Li,Ci,Jc,Xc,vi],r=[Ni(o),...n.map(i=>i(o()))];return{flaws:r.flatMap(i=>i.slice(0,Hi)).map(({at:i,
other:a,...l})=>({...l,at:At(i),other:a&&a!==i?At(a):null})),isWhole:(e?.isWhole??!0)&&r.every(i=>i.length<=Hi)}}var Fi=[[.5,.5],[.1,.15],[.9,.15],[.1,.85],[.9,.85]];function Qc(t){let e=n=>{let r=getComputedStyle(n),s=w(n);return r.visibility!=="visible"&&(!s||getComputedStyle(
s).visibility==="visible")&&getComputedStyle(t).visibility!=="visible"?`visibility: ${r.visibility}`:r.display==="none"&&"display: none"||r.opacity==="0"&&"opac\
ity: 0"||wt(r)&&"a clip"},o=S(t,e);return o&&{by:At(o),how:e(o)||"",share:1}}var uo=t=>t?(t.right-t.left)*(t.bottom-t.top):0;function tf(t,e){for(let o of $o(t)){
let n=1-uo(V(e,g(o)))/uo(e);if(n>.01)return{by:At(o),how:`overflow: ${getComputedStyle(o).overflow}`,share:n}}return null}function ef(t){let e=[];for(let m=w(t);m;m=
w(m))e.push({each:m,left:m.scrollLeft,top:m.scrollTop});uo(V(g(t),new DOMRect(0,0,innerWidth,innerHeight)))<uo(g(t))/2&&Ct(t,"center");let{x:o,y:n,width:r,height:s}=g(
t),i=Fi.map(([m,b])=>K(o+m*r,n+b*s));for(let{each:m,left:b,top:x}of e)c(m,"scrollTo")({left:b,top:x,behavior:"instant"});let a=i.filter(m=>m!==null&&!E(t,m)&&!E(
m,t));if(!a[0])return null;let l=m=>getComputedStyle(m).position!=="static"&&!E(m,t),f=S(a[0],l)??a[0],{position:p,zIndex:u}=getComputedStyle(f);return{by:At(f),
how:`position: ${p}; z-index: ${u}`,share:a.length/Fi.length}}function of(t){let e=c(t,"getAnimations")().flatMap(({effect:o})=>o instanceof KeyframeEffect?o.getKeyframes():
[]);return[...new Set(e.flatMap(Object.keys))].filter(o=>!/^(offset|computedOffset|easing|composite)$/.test(o)).join(", ")}function Pi(t,e){let{direction:o,writingMode:n}=getComputedStyle(
t),[r,s]=o==="rtl"?["right","left"]:["left","right"],i={"inline-start":r,"inline-end":s,"block-start":"top","block-end":"bottom","inline-size":"width","block-si\
ze":"height"},a=p=>n==="horizontal-tb"?Object.entries(i).reduce((u,[m,b])=>u.replace(m,b),p).replace(/^inset-/,""):p,{style:l}=c(document,"createElementNS")("ht\
tp://www.w3.org/1999/xhtml","div"),f=p=>(l.cssText="",l.setProperty(p,"initial"),p==="all"?[p]:[...l].map(a));return Object.fromEntries(e.map(p=>[p,f(p)]))}function _i(t,e){
let o=g(t),n=getComputedStyle(t),r=Qc(t),s=U(o)&&!r,i=s&&T(t)?.trim()?ao(t,pe(o)):null,[a,l]=["Width","Height"].map(f=>c(t,`scroll${f}`)-c(t,`client${f}`));return{
at:At(t),animated:of(t),isClickThrough:n.pointerEvents==="none",computed:e.map(f=>n.getPropertyValue(f).slice(0,500)),excess:G(n.display)?[0,0]:[a,l],contrast:i&&
lo(i,n),hidden:r,cut:s?tf(t,o):null,covered:s?ef(t):null}}var nf=3e3;function rf(t){let{x:e,y:o}=pe(g(t)),n=K(e,o);return n!==null&&!E(t,n)&&!E(n,t)}function Di({controls:t}){let e=fo(),o=new Map;for(let s of e.texts)o.
set(s.element,(o.get(s.element)??"")+` ${s.words}`);let n=new Set(t.map(Z)),r={things:[],controls:[],frames:[],scroll:[scrollX,scrollY]};for(let s of e.elements){
let{element:i,box:a,frame:l}=s,f=U(a)&&V(a,l.sight);if(!f)continue;let p=co(f),u=Q(i);if(u&&r.frames.push([u,co(new DOMRect(a.x+i.clientLeft,a.y+i.clientTop,i.clientWidth,
i.clientHeight))]),n.has(i)&&!rf(i)&&r.controls.push([F(i),p]),r.things.length===nf)continue;let m=v(i),b=tt.has(m)||m==="img";if(!b&&!o.has(i)&&!me(e,s)&&e.styleOf(
i).borderStyle==="none")continue;let x=b?Ht(i).name:D(o.get(i)??"");r.things.push({id:F(i),role:m,name:$(x,300),tag:In(i),area:p})}return r}var Wi="td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]",An="th,thead td,[role=rowheader],[role=columnheader]",$i="tr,[role=row]",sf="tab\
le,[role=table],[role=grid],[role=treegrid]",Bi="input,select,textarea,[role=checkbox],[role=radio],[role=switch]",af=4,Nn=(t,e)=>S(t,o=>h(o,e)),ji=t=>Y(t).filter(
M).filter(e=>h(e,Wi)),he=t=>$(D(T(t)).replace(/\s*:$/,""),60);function lf(t,e){let o=Nn(e,sf),{left:n,width:r}=g(t),s=l=>g(l).left<=n+r/2&&n+r/2<g(l).right,i=[],
a=o&&c(o,"querySelector")($i);for(let l=0;a&&a!==e&&l<af;l++,a=c(a,"nextElementSibling")){let f=ji(a);if(f.some(u=>!h(u,An)&&c(u,"querySelector")(Bi)))break;let p=f.
length>1&&f.find(u=>h(u,An)&&s(u));p&&i.push(he(p))}return i.join(" ").trim()}function Ui(t){let e=Nn(t,Wi),o=Nn(e,$i);if(!e||!o||he(e))return"";let n=lf(e,o);if(!n)
return"";let r=ji(o),s=r.slice(0,r.indexOf(e)).filter(a=>!c(a,"querySelector")(Bi)&&he(a)),i=s.findLast(a=>h(a,An))??s.find(a=>/\p{L}/u.test(he(a)))??s[0];return i?
`${he(i)}, ${n}`:""}var vt=1,ge=2,Hn=4,po=8,cf=120,ff=P("iframe canvas cell gridcell columnheader rowheader progressbar meter"),te=(t,e,o,n)=>({element:t,role:e,name:o,flags:n,details:void 0,
children:[],holdsUsable:!1,size:0,doubtful:!1}),Bt=(t,e)=>e&&t.bottom>e.top&&t.top<e.bottom&&t.right>e.left&&t.left<e.right?ge:0;function Rn(t,e){let{element:o,
role:n}=t,r=kr(o,n,(t.flags&vt)!==0);e&&r.push(e);let s={};if(r.length>0&&(s.states=r.join(" ")),n==="link"){let i=d(o,"href");i&&(s.url=i)}else{let i=Mt(o,n);i&&
(s.value=i),(i||Ut.has(n))&&_(o)&&(t.flags|=po),t.flags&po&&Vt(i),n==="combobox"&&o instanceof HTMLSelectElement?s.options=[...o.options].filter(a=>!a.hidden).map(
a=>a.label):o instanceof HTMLInputElement&&o.list&&(s.options=[...o.list.options].map(a=>a.value))}Object.keys(s).length>0&&(t.details=s)}function mo(t,e){t.children.
push(e),t.size+=e.size+1,t.holdsUsable||=e.holdsUsable||(e.flags&vt)!==0}function qi(t){let e=[];for(let o of t.children){let n=/^(text|img|paragraph|)$/.test(o.
role)?qi(o):null;if(!n)return null;e.push(o.name,...n)}return e.filter(Boolean)}function uf({element:t,children:e}){let o=e.map(n=>`${y(n.element)} ${d(n.element,
"class")}`);return e.length>1&&new Set(o).size===1&&e.every(n=>n.element!==t)}function df(t){let e=t.doubtful?t.children.filter(n=>n.role==="listitem"||n.role===
"row"):[];if(t.doubtful&&(t.holdsUsable||t.size>4||e.length>0)){if(t.flags&=~vt,e.length>0&&!t.holdsUsable&&J(t.element)){for(let n of e)n.flags|=vt;t.holdsUsable=
!0}t.role==="clickable"&&(t.role=t.name||t.details?.states?"group":"")}if(t.role!=="clickable"||t.name||t.holdsUsable||t.size>6||t.doubtful&&uf(t))return;let o=qi(
t)?.join(" ");!o||o.length>cf||(t.name=o,t.children=[],t.size=0)}function Fn(t,e){if(e.flags&vt&&df(e),e.name&&e.children.length>0){let r=e.children.length;e.children=
e.children.filter(s=>s.role!=="text"||s.name!==e.name),e.size-=r-e.children.length}let{role:o,children:n}=e;if(n.some(r=>r.flags&ge)&&(e.flags|=ge),o==="iframe"){
let r=Q(e.element);r&&(e.details={...e.details,frame:r})}if(e.flags&vt){!e.name&&/^(checkbox|radio|switch)$/.test(o)&&(e.name=Ui(e.element));let s=!/[\p{L}\p{N}]/u.
test(e.name)&&(n.length===0||o==="listbox")&&Fe(e.element);s&&(e.details={...e.details,hint:s})}else if(o===""&&n.length<2){n.length===1&&mo(t,n[0]);return}else if(n.
length===0&&!e.name&&!ff.has(o))return;mo(t,e)}function Vi(t){let e=[],o=[{siblings:t.children,next:0}];for(;o.length>0;){let n=o[o.length-1];if(n.next===n.siblings.
length){o.pop();continue}let{element:r,role:s,name:i,flags:a,details:l,children:f}=n.siblings[n.next++],p=o.length-1,u=F(r);e.push(l?[p,u,s,i,a,l]:[p,u,s,i,a]),
f.length>0&&o.push({siblings:f,next:0})}return e}var pf="chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/",mf=1500,hf=50,Yi=4e6,ho=()=>location.href.startsWith(pf),xt={state:"loading",text:""},Gi=!1;function gf({
data:t,source:e}){if(e===window){if(t?.type==="passwordPrompted")xt.state="locked";else if(t?.type==="documentLoaded"&&t.load_state!=="success")xt.state="failed";else if(t?.
type==="documentLoaded")xt.state="loading",postMessage({type:"selectAll"},"*"),postMessage({type:"getSelectedText"},"*");else if(t?.type==="getSelectedTextReply"){
let o=String(t.selectedText);xt.text=o.length>Yi?`${o.slice(0,Yi)}\u2026 [text cut]`:o,xt.state="read"}}}async function go(){if(!ho())return null;Gi||addEventListener(
"message",gf),Gi=!0;for(let t=performance.now()+mf;xt.state==="loading"&&performance.now()<t;await Ft(hf))postMessage({type:"initialize"},"*");return xt}async function zi(t){
if(await go({}),xt.state!=="read")return t;let e=xt.text.replace(/\s+/g," ").trim();return{...t,nodes:e?[[0,F(document.documentElement),"text",e,ge,{lines:xt.text}]]:
[]}}async function Ki({mostBytes:t}){if(location.protocol!=="blob:")return null;let e=await(await fetch(location.href)).blob();if(e.size>t)return null;let o=new FileReader;
return o.readAsDataURL(e),await new Promise(n=>o.onloadend=n),String(o.result).split(",").pop()??null}var Xi=[],Pn="";function bf(t){if(t instanceof HTMLOptionElement)return t.selected;let{value:e,checked:o,indeterminate:n,validity:r}=t;return[e,o,n,r?.valid]}function Ji(){
let t=R(),e=et().flatMap(o=>[...c(o,"querySelectorAll")("input,textarea,select,option")]);return JSON.stringify([[location.href,scrollX,scrollY,innerWidth,innerHeight,
t&&F(t)],Xi.map(o=>[c(o,"scrollLeft"),c(o,"scrollTop")]),e.map(bf)])}function Zi(t){Xi=t,Pn=Ji()}function Qi(){Pn=""}var _n=()=>Ji()===Pn&&!st().sinceWalk&&Jt().
length===0;var bo=1e5,Dn="\u2028",xo=class{text="";first=null;last=null;depth=0;owner=null;range=new Range;constructor(e){this.stack=e}add(e,o){let n=this.stack.length-1,r=this.
stack[n];if(!r.visible||r.shut||r.muted||(/\S/.test(e)&&(this.first||(this.first=o,this.depth=n),this.owner=this.stack[this.depth],this.last=o),!this.first||this.
text.length>bo))return;let s=e.slice(0,bo+1),i=s.includes(`
`)&&getComputedStyle(r.element).whiteSpaceCollapse!=="collapse";this.text+=i?s.replaceAll(`
`,Dn):s}addSpace(){this.first&&(this.text+=" ")}leftLevel(){this.depth=Math.min(this.depth,this.stack.length-1)}end(){let{text:e,owner:o,first:n,last:r,range:s}=this;
if(!o||!n||!r)return;this.text="",this.first=null;let i=e.length>bo?`${e.slice(0,bo).trimEnd()}\u2026 [text cut]`:e,a=D(i);if(!a)return;let l=o.behind;o.view&&(s.
selectNodeContents(n),l|=Bt(s.getBoundingClientRect(),o.view),r!==n&&B(r)===B(n)&&(s.setEndAfter(r),l|=Bt(s.getBoundingClientRect(),o.view)));let f=te(o.element,
"text",a,l);i.trim().includes(Dn)&&(f.details={lines:i.replace(/\n\s*/g," ").replaceAll(Dn,`
`)}),mo(o.into,f)}};var xf=P("head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist"),ta=P("input textarea img iframe frame canv\
as video audio progress meter"),yf=[],wf="input:is([type=range],[role=combobox],[aria-haspopup=listbox]):not([aria-hidden=true])",ea="[role=dialog],[role=alertd\
ialog]",Sf=P("listbox menu tooltip alert alertdialog");function Ef(t){return[.02,.98].every(e=>[.02,.98].every(o=>{let n=S(K(innerWidth*e,innerHeight*o),r=>getComputedStyle(
r).position==="fixed");return!n||g(n).width<.95*innerWidth||g(n).height<.95*innerHeight?!1:T(n).trim()===(E(n,t)?T(t).trim():"")}))}function Of(){for(let t of["\
dialog:modal","[aria-modal=true]",ea]){let n=et().flatMap(s=>[...c(s,"querySelectorAll")(t)]).filter(s=>L(s)&&!c(s,"closest")("[aria-hidden=true],[inert]")).filter(
s=>c(s,"checkVisibility")({opacityProperty:!0})&&Bt(g(s),new DOMRect(0,0,innerWidth,innerHeight))),r=n.findLast(s=>h(s,":focus-within"))??n.at(-1);if(r&&(t!==ea||
Ef(r)))return r}return null}var Tf=t=>t instanceof HTMLInputElement&&/^(checkbox|radio|file)$/.test(t.type)&&!L(t);function kf(t){let e=c(t,"childElementCount")===
1?c(t,"firstElementChild"):t;return e&&h(e,wf)?e:null}function vf(t){let{element:e,view:o}=t;if(!o)return 0;let n=e instanceof HTMLAreaElement?Me(e):g(e),r=Bt(n,
o);return r||!U(n)?r:((n.bottom<=o.top&&n.top+c(e,"scrollHeight")<=o.top||n.top>=o.bottom+innerHeight)&&(t.view=null),0)}var Wn=class{modal=Of();editors=Or();screen={
left:0,top:0,right:innerWidth,bottom:innerHeight};shownByLabel=new Set;panes=[];stack=[];run=new xo(this.stack);walk(e){let o=te(e,"","",0),{stack:n}=this;for(n.
push({element:e,marked:!1,children:it(e),next:0,into:o,hasNode:!1,breaks:!0,visible:!0,shut:"",muted:!1,inControl:!1,cursor:getComputedStyle(e).cursor,behind:this.
modal?Hn:0,view:this.screen});n.length>0;){let r=n[n.length-1];if(r.next===r.children.length){r.breaks&&this.run.end(),n.pop(),this.run.leftLevel(),r.hasNode&&Fn(
n[n.length-1].into,r.into);continue}let s=r.children[r.next++],i=yt(s);i===3?this.run.add(s.data,s):i===1&&this.enter(s,r)}return Vi(o)}enter(e,o){let n=y(e);if(xf.
has(n))return;if(n==="br"){this.run.addSpace();return}let r=getComputedStyle(e),s=n==="area"?"inline":r.display,i=Yn(e);if(s==="none"||i&&d(e,"aria-hidden")==="\
true")return;let a=G(s)&&n!=="text",l={element:e,marked:i,children:yf,next:0,into:o.into,hasNode:!1,breaks:!a&&!s.startsWith("inline"),visible:r.visibility==="v\
isible",shut:o.shut,muted:o.muted,inControl:o.inControl,cursor:r.cursor,behind:e===this.modal?0:o.behind,view:o.view};i&&d(e,"inert")!==null&&(l.behind=Hn);let f=a?
"":this.applyBox(l,r,n),p=f==="clipped"||l.shut&&n==="input"?kf(e):null,u=p??this.editors.get(e);if(u&&l.visible&&!o.shut)return this.addStandIn(u,p?o.element:e,
l);if(f==="clipped")return;l.breaks?this.run.end():a||this.run.addSpace();let m=!ta.has(n)&&(a||r.contentVisibility!=="hidden");if(l.visible&&!l.shut){let b=this.
nodeFor(l,o,n,f);b&&(this.run.end(),l.into=b,l.hasNode=l.breaks=!0,(b.details?.options||Ut.has(b.role)&&j(e))&&(m=!1)),n==="label"?this.enterLabel(e,l):(n==="le\
gend"||n==="caption")&&o.hasNode&&o.into.name&&(l.muted=!0)}this.stack.push(l),m&&(ye(e)&&n!=="slot"&&n!=="details"?this.run.add(T(e),e):l.children=it(e))}applyBox(e,o,n){
let{element:r}=e,s=o.position;if(s==="absolute"||s==="fixed"){if(wt(o))return"clipped";(s==="fixed"||!e.view)&&(e.view=this.screen),(s==="fixed"||e.shut==="stat\
ic")&&(e.shut="")}else e.shut&&s!=="static"&&(e.shut="positioned");let i=o.overflow;if(i!=="visible"&&this.panes.push(r),i==="visible"||n==="body")return"";let a=g(
r);return Ho(o,a)&&(e.shut=s==="static"?e.shut||"static":"positioned"),ta.has(n)||(e.view&&=V(e.view,a),!/auto|scroll/.test(i))?"":Math.max(c(r,"scrollHeight")-
c(r,"clientHeight"),c(r,"scrollWidth")-c(r,"clientWidth"))>4?"scrollable":""}nodeFor(e,o,n,r){let{element:s,cursor:i,marked:a}=e,l=n==="body"&&j(s)?"textbox":v(
s,n,a),f=tt.has(l),[p,u]=[f,!1],m=n==="label"&&s.control;if(!f&&!m&&n!=="body"&&l!=="iframe"){let H=i!=="auto"&&/pointer|move|grab|resize/.test(i),W=a?J(s):Zn(s);
p=H&&(W||i!==o.cursor&&!e.inControl)||a&&d(s,"draggable")==="true";let O=l==="gridcell"?-1:0;u=!p&&(W||a&&!r&&Number(d(s,"tabindex")??-2)>=O),e.inControl&&e.muted&&
(p=u=W&&v(e.into.element)==="treeitem")}let b=p||u;if(!b&&e.muted&&l!=="group"&&l!=="menu"&&l!=="iframe"||(!l&&b?l="clickable":!l&&r&&(l="group"),!l&&(!e.breaks||
n==="body"))||l==="iframe"&&!U(g(s))||n==="area"&&!C(s))return null;Sf.has(l)&&this.modal&&y(this.modal)!=="dialog"&&(e.behind=0);let x=e.behind|(b?vt:0)|vf(e),
A=te(s,l,"",x);if(A.doubtful=u,l&&(a||b||l==="heading"||/^(fieldset|table|svg)$/.test(n))){let{name:H,whole:W}=Yt(s,l);A.name=H,e.muted=W,Rn(A,r)}else r&&(A.details=
{states:r});return f&&l!=="listbox"&&(e.inControl=!0),(l==="group"||l==="menu")&&(e.inControl=e.muted=!1),A}addStandIn(e,o,n){this.run.end();let r=v(e),s=te(e,r,
Yt(e,r).name,vt|n.behind|Bt(g(o),n.view));Rn(s,""),Fn(n.into,s)}enterLabel(e,o){let n=e.control;if(!n)return;let r=Tf(n);r&&!this.shownByLabel.has(n)&&(this.shownByLabel.
add(n),this.addStandIn(n,e,o)),!h(n,"[aria-label],[aria-labelledby],[aria-hidden=true]")&&(r||L(n))&&e.textContent.length<300&&(o.muted=!0),o.inControl=!0}};function oa(){
let t=c(document,"documentElement"),e=new Wn,o=t?e.walk(t):[];Zi(e.panes);let n=R(),r=o.filter(([,,,,s,i])=>i?.value&&!(s&po)).map(([,s])=>Z(s));return{url:location.
href,title:c(document,"title"),contentType:c(document,"contentType"),viewport:Ie(),nodes:o,gone:ar(),entries:r.filter(s=>s!==null).filter(sn).map(an),focused:n&&
n!==c(document,"body")?F(n):0}}var Bn=[],na=Bn,jn="",N=t=>Z(t),Lf={walk({reuse:t}){if(t&&_n())return null;st().sinceWalk=!1;let e=oa();return Bn=e.nodes,ho()?zi(e):e},still:_n,changed:()=>st().
sinceWalk,inside:({id:t})=>Te(N(t)),viewport:Ie,query:Mr,text:t=>ho()?go({}).then(e=>e?.text??""):Lr(t),pdf:go,blob:Ki,aim:({id:t,allowDisabled:e})=>oi(N(t),e),
hit(t){let e=K(t.x,t.y);return e&&qs(e,t)},project:({frame:t,x:e,y:o})=>ni(hn(t),{x:e,y:o}),focused:()=>Vs(mi()??c(document,"documentElement")),field:({id:t})=>ui(
N(t)),focus:({id:t,select:e})=>di(N(t),e),setValue:({id:t,value:e})=>bi(N(t),e),choose:({id:t,indexes:e})=>xi(N(t),e),paste:({id:t,text:e})=>ii(N(t),e),leave:({
id:t})=>pi(N(t)),drop:({id:t})=>ci(N(t)),code:({id:t})=>ai(N(t)),hoverable:({id:t})=>ei(N(t)),list:({id:t})=>yi(N(t)),title:({id:t})=>wi(N(t)),scrollList:({from:t})=>Si(
t?Z(t):null),scroll:({id:t,at:e,dx:o,dy:n})=>gr(t?N(t):e?K(e.x,e.y):null,o??0,n??0),facts:({id:t})=>Je(N(t)),place:pn,signedIn:Ke,formDigest:({id:t})=>ps(N(t)),
cover:Ar,expect:({id:t,input:e,strict:o})=>Ei(t?N(t):null,e,o),release:Oi,watch:()=>$s(na=Bn),settle:({timeoutMs:t,scrolled:e})=>js(t,e),unwatch:Bs,signs:({telling:t})=>innerWidth>
0?As(t,na):null,sends:$e,showsText:Ae,activity:()=>({busySigns:ls(),hasSocket:!!Et("status")?.hasSocket}),entries:ds,markSecret({ids:t}){return t.map(Z).forEach(
fr),null},markup:Nr,extract:Hr,tables:({id:t})=>Ur(t?N(t):null),table:({id:t,move:e})=>zr(N(t),e),nearControls:({id:t})=>Vr(N(t)),bounds:({id:t})=>xr(N(t)),frameBounds({
frame:t,inner:e}){let o=hn(t);return o&&yr(o,e)},panes:wr,overlays:Fr,storage:Dr,veil:ns,painted:rs,sourceMap:_r,loadImages:({id:t})=>es(t?N(t):null),strip:({id:t,
top:e})=>os(N(t),e),places:Di,measure:({id:t,styles:e})=>_i(N(t),e),longhands:({id:t,names:e})=>Pi(N(t),e),check:Ri,toolForm:Kr,scrollPage:({top:t})=>ts(t)};function $n(t){
let e=JSON.stringify({secrets:ur(),doc:jn,...t});return e.includes("\\ud")?e.replace(/\\(?:ud[89a-f]..|.)/g,o=>o.length>2?"\uFFFD":o):e}var Cf={call(t,e,o){jn||=
crypto.getRandomValues(new Uint32Array(2)).join("-");let{id:n}=e??{};if(o&&o!==jn||n&&!Z(n))return $n({gone:!0});st(),Ne(),lr();let r=Lf[t](e??{});return r instanceof
Promise?r.then(s=>$n(n&&!Z(n)?{gone:!0}:{value:s})):$n({value:r})},element:Z,tray:li,scope(){return st().grown=!1,document},hiding(t){let e=t?Z(t):R();return e&&
Gn(e)?e:null},reveal(t,e,o){Qi(),t==="root"&&e instanceof ShadowRoot?To(e):t==="listener"?Xn(e,o):t==="frame"&&Jn(e,o)}};if(!Object.hasOwn(globalThis,"tabwarden")){
Object.defineProperty(globalThis,"tabwarden",{value:Cf}),Ln(),tr(),Ps(),Rs();for(let t of["focusin","pointerdown"])addEventListener(t,e=>e.composedPath().forEach(
o=>o instanceof Element&&lt(o)),!0),addEventListener(t,hi,!0)}})();
