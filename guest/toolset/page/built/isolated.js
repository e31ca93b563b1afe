"use strict";(()=>{var Q=(t,e)=>{let o=Object.getOwnPropertyDescriptor(t,e);return Function.prototype.call.bind(o.get??o.value)},Tt=Q(Node.prototype,"nodeType"),Wo=Q(Node.prototype,
"parentNode"),tl=Q(Node.prototype,"firstChild"),el=Q(Node.prototype,"nextSibling"),X=Q(Node.prototype,"isConnected"),P=Q(Node.prototype,"getRootNode"),L=Q(Node.
prototype,"textContent"),w=Q(Element.prototype,"localName"),d=Q(Element.prototype,"getAttribute"),le=Q(Element.prototype,"getAttributeNames"),hr=Q(Element.prototype,
"childElementCount"),h=Q(Element.prototype,"matches"),g=Q(Element.prototype,"getBoundingClientRect"),Bo=Q(Element.prototype,"getClientRects"),ol=Q(Element.prototype,
"shadowRoot");function c(t,e){let o=Reflect.get(Object.getPrototypeOf(t),e,t);return typeof o=="function"?o.bind(t):o}var kt=(t,e)=>[...c(t,"querySelectorAll")(
e)],O=t=>Tt(t)===1,nl=t=>t!=="class"&&t!=="id"&&t!=="style"&&t!=="href",gr=t=>le(t).some(nl),Me=t=>hr(t)===0&&!at(t),rl=/-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/,
Ce=t=>hr(t)>0||rl.test(w(t)),_o=new WeakMap,ve=new Set,br=[],Uo=new WeakMap,xr=new WeakMap,Do=new WeakSet,$o;function jo(t){if(!_o.has(t.host)){_o.set(t.host,t),
ve.add(new WeakRef(t));for(let e of br)e(t)}}function W(){let t=[document];for(let e of ve){let o=e.deref();o?o.isConnected&&t.push(o):ve.delete(e)}return t}function qo(t){
br.push(t),t(document);for(let e of ve){let o=e.deref();o&&t(o)}}function at(t){let e=ol(t);return e&&jo(e),e??_o.get(t)??null}function Ie(t){let e=[t];for(let o of e)
for(let n of[...O(o)?[o]:[],...c(o,"querySelectorAll")("*")]){let r=at(n);r&&e.push(r)}}function y(t){let e=Wo(t);if(!e)return null;if(!O(e))return e instanceof
ShadowRoot?e.host:null;let o=at(e);if(!o)return e;if(o.mode==="open")return c(t,"assignedSlot")??e;for(let n of o.querySelectorAll("slot"))if(n.assignedNodes?.().
includes(t))return n;return e}function G(t){let e=t;if(t instanceof HTMLSlotElement){let n=t.assignedNodes();if(n.length>0)return n}else O(t)&&(e=at(t)??t);let o=[];
for(let n=tl(e);n;n=el(n))o.push(n);return o}function S(t,e){for(;t&&!e(t);)t=y(t);return t}var E=(t,e)=>S(e,o=>o===t)!==null;function*v(t){let e=G(t).reverse();
for(let o=e.pop();o;o=e.pop())if(O(o)){yield o;for(let n of G(o).reverse())e.push(n)}}function U(){let t=c(document,"activeElement");for(let e=t;e;e=at(e)?.activeElement??
null)t=e;return t}function J(t,e){let o=c(document,"elementFromPoint")(t,e);for(;o;){let n=at(o)?.elementFromPoint(t,e);if(!n||n===o||P(n)!==at(o))break;o=n}return o}
var wr=(t,e)=>{Uo.set(t,e)},yr=(t,e)=>{xr.set(t,e)},Sr=t=>Uo.has(t),tt=t=>xr.get(t)??null;function ot(t){return Uo.has(t)||d(t,"onclick")!==null}function Er(t){
for(let e of t)e.oldValue?.toLowerCase()==="password"&&Do.add(e.target)}function Or(){let t=$o=new MutationObserver(Er);qo(e=>t.observe(e,{subtree:!0,attributeFilter:[
"type"],attributeOldValue:!0}))}function Ae(t){return t instanceof HTMLInputElement?(t.type==="password"?Do.add(t):$o&&Er($o.takeRecords()),Do.has(t)):!1}var Vo,kr=null,Lr=new WeakMap,Yo={sinceWalk:!0,regrouped:!0},vr=[],sl=300,Go=class{#t=new WeakSet;#e=new WeakSet;elements=new Set;note({type:e,target:o,addedNodes:n}){
for(let r of e==="childList"?n:[o])(e==="attributes"?this.#e:this.#t).add(r),this.elements.size<sl&&O(r)&&this.elements.add(r)}wasAdded=e=>this.#t.has(e);wasRestyled=e=>this.#e.
has(e)},zo=null;function Tr(t){if(t.length===0)return;Yo.sinceWalk=!0,kr?.(t);let e=performance.now();for(let o of t){zo?.note(o),o.attributeName==="style"?Lr.set(
o.target,e):Yo.regrouped||=[...o.addedNodes,...o.removedNodes].some(O);for(let n of vr)n(o)}}function dt(){if(!Vo){let t=Vo=new MutationObserver(Tr),e={subtree:!0,
childList:!0,attributeOldValue:!0,characterData:!0};qo(o=>t.observe(o,e))}return Tr(Vo.takeRecords()),Yo}var Ko=t=>{vr.push(t)};function Mr(){dt(),zo=new Go}var Cr=()=>zo;
function Xo(t){dt(),kr=t}var Ne=t=>performance.now()-(Lr.get(t)??-1/0)<100;var Ir=new WeakMap,ce=new Map,Re=new Set,il=0;function j(t){let e=Ir.get(t);return e===void 0&&(e=++il,Ir.set(t,e),ce.set(e,new WeakRef(t))),e}function rt(t){let e=ce.
get(t)?.deref();return e&&X(e)?e:null}function He(t){let e=[];for(let[o,n]of ce){let r=n.deref();for(;r&&r!==t;)r=y(r);r&&e.push(o)}return e}function Ar(){let t=[];
for(let[e,o]of ce){let n=o.deref();if(n&&X(n)){Re.delete(e);continue}Re.has(e)||t.push(e),n?Re.add(e):(Re.delete(e),ce.delete(e))}return t}function _(t){return/[^ -~]| {2}/.test(t)?t.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s{2,}|[^\S ]/g," ").trim():t.trim()}function D(t,e){return t.length<=
e?t:`${/^[\s-]?\d/.test(t.slice(e,e+2))?t.slice(0,e).replace(/\d[\d\s-]{7,36}$/,""):t.slice(0,e)}\u2026`}var et=t=>t?.match(/\S+/g)??[],H=t=>new Set(t.split(" "));var nt=H("button checkbox combobox file link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider spinbutton switch tab textbox treeite\
m"),_e=H("cell gridcell columnheader rowheader"),Gt=H("textbox searchbox combobox spinbutton slider listbox"),al=H("alert alertdialog application article banner\
 blockquote cell columnheader complementary contentinfo definition dialog document feed figure form grid gridcell group heading img list listitem log main marqu\
ee math menu menubar meter navigation note paragraph progressbar radiogroup region row rowheader scrollbar search separator status table tablist tabpanel term t\
imer toolbar tooltip tree treegrid"),ll=H("generic caption code deletion emphasis insertion mark rowgroup strong subscript superscript time"),Zo=t=>new Map(t.split(
" ").map(e=>e.split(":"))),cl=Zo("image:img directory:list doc-backlink:link doc-biblioref:link doc-glossref:link doc-noteref:link"),fl=Zo("article:article asid\
e:complementary blockquote:blockquote button:button canvas:canvas dd:definition details:group dialog:dialog dt:term fieldset:group figure:figure form:form frame\
:iframe h1:heading h2:heading h3:heading h4:heading h5:heading h6:heading hr:separator iframe:iframe li:listitem main:main math:math menu:list meter:meter nav:n\
avigation ol:list optgroup:group option:option output:status p:paragraph progress:progressbar search:search textarea:textbox ul:list"),ul=Zo("button:button chec\
kbox:checkbox file:file image:button number:spinbutton radio:radio range:slider reset:button search:searchbox submit:button"),dl="article,aside,main,nav,section\
,[role=article],[role=main],[role=navigation],[role=region]",Jo="[aria-label],[aria-labelledby],[title]",pl="a[href],button,input,select,textarea,summary,[tabin\
dex]",Pe=new WeakMap;function Nr(){Pe=new WeakMap}function ml(t){let e=d(t,"role");return e?/table|grid/.test(e):t.caption||t.tHead||t.tFoot||t.matches("[summar\
y],[aria-label],[aria-labelledby]")||t.querySelector(":scope > * > tr > th, :scope > colgroup")?!0:t.rows.length>1&&t.rows[0].cells.length>1&&!t.querySelector("\
table")}function Fe(t){let e=t.closest("table");return e?(Pe.has(e)||Pe.set(e,e instanceof HTMLTableElement&&ml(e)),Pe.get(e)?e:null):null}function hl(t){let e=d(
t,"scope");return e?e.startsWith("row")?"rowheader":"columnheader":[t.nextElementSibling,t.previousElementSibling].some(n=>n?.localName==="td")&&!t.closest("the\
ad")?"rowheader":"columnheader"}function B(t){if(!(t instanceof HTMLElement)||!c(t,"isContentEditable"))return!1;let e=c(t,"parentElement");return e?w(t)==="bod\
y"||!c(e,"isContentEditable"):!1}function gl(t,e){switch(e){case"a":case"area":return t.hasAttribute("href")||t.hasAttribute("xlink:href")?"link":"";case"input":{
if(!(t instanceof HTMLInputElement))return"";let o=ul.get(t.type)??"textbox";return t.list&&/box$|spin/.test(o)&&o!=="checkbox"?"combobox":o}case"select":return t instanceof
HTMLSelectElement&&(t.multiple||t.size>1)?"listbox":"combobox";case"img":return d(t,"alt")===""&&!t.matches(Jo)?"":"img";case"svg":return t.matches(Jo)||t.querySelector(
":scope > title")?"img":"";case"summary":return t.matches("details > summary:first-of-type")?"button":"";case"section":return t.matches(Jo)?"region":"";case"hea\
der":case"footer":return S(y(t),o=>h(o,dl))?"":e==="header"?"banner":"contentinfo";case"table":return Fe(t)?"table":"";case"tr":return Fe(t)?"row":"";case"th":return Fe(
t)?hl(t):"";case"td":{let o=Fe(t);return o?d(o,"role")?.includes("grid")?"gridcell":"cell":""}default:return fl.get(e)??""}}function k(t,e=w(t),o=!0){let n=gl(t,
e);if(n==="iframe"||n==="file"||!o)return n;let r=d(t,"role");for(let s of r?et(r.toLowerCase()):[]){let i=cl.get(s)??s;if(i!=="file"&&(nt.has(i)||al.has(i)))return i;
if(ll.has(i)||i==="none"||i==="presentation"){if(!h(t,pl))return"";break}}return d(t,"contenteditable")!==null&&B(t)?"textbox":n}var bl=/(^|\s)(cc-number|cc-csc|current-password|new-password)(\s|$)/i,Rr=new WeakSet,Qo=t=>Ae(t)||/disc|circle|square/.test(getComputedStyle(t).getPropertyValue(
"-webkit-text-security"));function xl(t){return t instanceof HTMLInputElement?/^(text|password|tel|number|search)$/.test(t.type):w(t)==="textarea"||(d(t,"conten\
teditable")??"false")!=="false"}var zt=t=>xl(t)&&(Qo(t)||bl.test(d(t,"autocomplete")??"")),F=t=>Rr.has(t)||zt(t),Hr=t=>{t&&Rr.add(t)},De=new Set,Kt=t=>{t&&De.add(
t)};function Fr(){let t=De.size>0?[...De]:void 0;return De.clear(),t}function V(t,e){let[o,n]=[Math.max(t.left,e.left),Math.max(t.top,e.top)],[r,s]=[Math.min(t.right,e.right),Math.min(t.bottom,e.bottom)];return o<r&&n<s?{left:o,top:n,
right:r,bottom:s}:null}var $=t=>t.width>0&&t.height>0,z=t=>t==="inline"||t==="contents"||t.startsWith("ruby");function C(t){if(c(t,"checkVisibility")({visibilityProperty:!0}))
return!0;let e=t instanceof HTMLAreaElement?Pr(t):S(t,o=>getComputedStyle(o).display!=="contents");return!e||e===t||getComputedStyle(t).visibility!=="visible"?!1:
c(e,"checkVisibility")()}function Lt(t){if(/^inset\((50|100)%\)/.test(t.clipPath))return!0;let e=t.clip.match(/-?[\d.]+/g)?.map(Number);return e?.length!==4||!/absolute|fixed/.
test(t.position)?!1:e[1]-e[3]<=1||e[2]-e[0]<=1}function tn(t,e){return e.height<=1&&t.overflowY!=="visible"||e.width<=1&&t.overflowX!=="visible"}function M(t){if(!C(
t))return!1;let e="";for(let o=t;o&&!(w(o)==="body"||w(o)==="html"||e==="fixed");o=y(o)){let n=getComputedStyle(o);if(Lt(n))return!1;if(!(e==="absolute"&&n.position===
"static")){if(!z(n.display)&&n.overflow!=="visible"&&tn(n,g(o)))return!1;e=n.position}}return!0}function en(t){let e=g(t);for(let o=t;o&&$(e);o=y(o)){let{position:n,
overflow:r}=getComputedStyle(o);if(c(o,"getAnimations")().length>0)break;if(/auto|scroll/.test(r)&&o!==t&&!h(o,"html,body"))return en(o);if(n==="fixed")return!V(
e,{left:0,top:0,right:innerWidth,bottom:innerHeight})}return!1}function lt(t){let e=G(t);return!(t instanceof HTMLDetailsElement)||t.open?e:e.filter(o=>O(o)&&w(
o)==="summary").slice(0,1)}function Pr(t){let e=t.closest("map");return[...c(P(t),"querySelectorAll")("img[usemap]")].find(n=>n.getAttribute("usemap")===`#${e?.
name||e?.id}`)??null}function $e(t){let e=Pr(t);if(!e)return new DOMRect;let o=g(e),n=t.coords.match(/-?[\d.]+/g)?.map(Number)??[];if(t.shape==="default"||n.length<
3)return o;let[r,s,i]=n,a=t.shape.startsWith("circ")?[r-i,s-i,r+i,s+i]:n,l=a.filter((m,x)=>x%2===0),f=a.filter((m,x)=>x%2===1),[p,u]=[Math.min(...l),Math.min(...f)];
return new DOMRect(o.x+p,o.y+u,Math.max(...l)-p,Math.max(...f)-u)}function _r(){let t=c(document,"scrollingElement")??c(document,"documentElement");return{width:innerWidth,
height:innerHeight,scrollX:Math.round(scrollX),scrollY:Math.round(scrollY),pageWidth:t?.scrollWidth??0,pageHeight:t?.scrollHeight??0,pixelRatio:devicePixelRatio}}
function We(){let t=c(document,"createTreeWalker")(document,NodeFilter.SHOW_TEXT);for(let e=t.nextNode();e;e=t.nextNode())if(e.nodeValue?.trim()&&e.parentElement&&
C(e.parentElement))return!0;return!1}var fe=300,wl=400,$r=H("button checkbox heading link menuitem menuitemcheckbox menuitemradio option radio switch tab tooltip treeitem"),yl=H("dialog grid iframe\
 menu menubar navigation tablist toolbar tree treegrid"),Sl=H("script style noscript template title desc metadata"),El=new Map([["fieldset","legend"],["table","\
caption"]]),nn=new Map;function Be(){nn.clear()}function Z(t){let e=P(t),o=nn.get(e);if(!o){nn.set(e,o=new Map);for(let n of c(e,"querySelectorAll")("label")){let r=n.
control;r&&o.set(r,[...o.get(r)??[],n])}}return o.get(t)??[]}function pt(t,e){let o=d(t,e);if(!o)return[];let n=P(t);return et(o).flatMap(r=>c(n,"getElementById")?.(
r)??[])}function Dr(t,e){let o=getComputedStyle(t,e),n=o.content;if(!n.includes('"')||o.display==="none"||o.visibility!=="visible")return"";let r="";for(let[s,i]of n.
matchAll(/[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|"((?:[^"\\]|\\.)*)"|\//g))r=s==="/"?"":r+(i??"");return r=r.replace(/\\[\da-f]{1,6} ?|\\(.)/gi,(s,i)=>i??" "),z(
o.display)?r:` ${r} `}function rn(t,e){let o=Dr(t,"::before"),n=Me(t)&&!(t instanceof HTMLSlotElement);n&&(o+=L(t).slice(0,20*fe));for(let r of[...n?[]:lt(t),...pt(
t,"aria-owns")]){if(--e.budget<0)break;r instanceof Text?o+=r.data.slice(0,20*fe):O(r)&&(o+=Ol(r,e))}return o+Dr(t,"::after")}function Ol(t,e){let o=w(t);if(e.seen.
has(t)||Sl.has(o))return"";if(o==="br")return" ";let n=getComputedStyle(t),r=n.display;if(!e.withHidden&&(r==="none"||d(t,"aria-hidden")==="true"||n.visibility!==
"visible"))return"";let s=k(t,o);if(!e.referred&&(yl.has(s)||s==="group"&&o!=="details"))return" ";e.seen.add(t);let i=Wr(t,s)??sn(t,o,e);if(i!==null)return` ${i}\
 `;let a=rn(t,e),l=s&&!a.trim()&&d(t,"title");return l?` ${l} `:z(r)?a:` ${a} `}function Wr(t,e){return t instanceof HTMLSelectElement?[...t.selectedOptions].map(
o=>o.label).join(" "):/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(e)?F(t)?"":t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value:
d(t,"aria-valuetext")??d(t,"aria-valuenow"):null}function on(t,e,o){return t.map(r=>{let s={...e,referred:o||e.referred,withHidden:!C(r)};if(e.seen.has(r)&&!(o&&
r===e.root))return"";e.seen.add(r);let a=(r===e.root?null:Wr(r,k(r)))??sn(r,w(r),s)??rn(r,s);return e.budget=s.budget,a.trim()||(d(r,"title")??"")}).join(" ").trim()}
function sn(t,e,o){let n=o.referred?[]:pt(t,"aria-labelledby"),r=n.length>0&&on(n,o,!0)||d(t,"aria-label")?.trim();if(r)return r;if(/^(input|select|textarea|button|meter|progress|output)$|-/.
test(e)){let{host:a}=P(t),l=Z(t).length===0&&e==="input"&&a instanceof Element?Z(a):Z(t),f=on(l,o,!1);if(f)return f}if(t instanceof HTMLInputElement)return Tl(t);
if(e==="img"||e==="area")return d(t,"alt")||null;if(e==="option"||e==="optgroup")return d(t,"label")||null;let s=t instanceof SVGElement?"title":El.get(e);if(!s)
return null;let i=G(t).filter(O).find(a=>w(a)===s);return i&&(s==="title"?L(i):on([i],o,!1))||null}function Tl(t){let e=t.getAttribute("value");return t.type===
"image"?t.alt||e||t.title||"Submit":t.type==="submit"?e??"Submit":t.type==="reset"?e??"Reset":t.type==="button"?e:null}function Xt(t,e,o=$r.has(e)){let n={root:t,
seen:new Set,budget:wl,referred:!1,withHidden:!1};n.seen.add(t);let r=sn(t,w(t),n),s=r?_(r):"";if(!s&&o&&!(t instanceof HTMLInputElement)&&(s=_(rn(t,n)),s))return{
name:D(s,fe),whole:n.budget>=0&&s.length<=fe};for(let i of["title","placeholder","aria-placeholder"])s||=_(d(t,i)??"");return{name:D(s,fe),whole:!1}}function Pt(t){
let e=k(t),o=w(t),n=/^(textarea|select|html|body)$/.test(o)||/^(textbox|searchbox|iframe)$/.test(e),{name:r}=Xt(t,e,!n);return{role:e||"generic",name:$r.has(e)?
r:D(r,100)}}var I=t=>({id:j(t),...Pt(t)});var an=()=>c(document,"scrollingElement")??c(document,"documentElement");function Rt(t,e){c(t,"scrollIntoView")({block:e,inline:e==="nearest"?"nearest":"center",
behavior:"instant"})}function Ue(t,e,o){let n=Math.abs(o)>=Math.abs(e),r=n?c(t,"scrollHeight")-c(t,"clientHeight"):c(t,"scrollWidth")-c(t,"clientWidth");if(r<1)
return 0;let s=getComputedStyle(t),i=n?s.overflowY:s.overflowX;if(t===an()){let p=c(document,"body"),u=i==="visible"&&p?getComputedStyle(p):s;if(/hidden|clip/.test(
n?u.overflowY:u.overflowX))return 0}else if(!/auto|scroll/.test(i))return 0;let a=c(t,n?"scrollTop":"scrollLeft"),f=a<0||(n?s.flexDirection==="column-reverse":s.
direction==="rtl")?r+a:a;return(n?o:e)>0?r-f:f}function kl(t,e){let o=i=>Ue(i,t,e)+Ue(i,-t,-e)>=1,n=an();if(!n||o(n))return n;let[r,s]=[null,0];for(let i of v(document)){
if(!(o(i)||tt(i))||!C(i))continue;let{width:a,height:l}=g(i);a*l>s&&([r,s]=[i,a*l])}return r}function Br(t,e,o){if(!e&&!o){if(!t)return{dx:0,dy:0,atEnd:!1};let p=g(
t);Rt(t,p.height>innerHeight?"start":"center");let u=g(t);return{dx:Math.round(p.x-u.x),dy:Math.round(p.y-u.y),atEnd:!1}}let n=an(),r=p=>y(p)||!n?p:n,s=S(t,p=>tt(
p)||Ue(r(p),e,o)>=1),i=t?s&&r(s):kl(e,o);if(!i)return{dx:0,dy:0,atEnd:!0};let a=tt(i);if(a)return{dx:0,dy:0,atEnd:!0,frame:a};let[l,f]=[c(i,"scrollLeft"),c(i,"s\
crollTop")];return c(i,"scrollBy")({left:e,top:o,behavior:"instant"}),{dx:Math.round(c(i,"scrollLeft")-l),dy:Math.round(c(i,"scrollTop")-f),atEnd:Ue(i,e,o)<1}}var Ll=.2;function*ln(t){let e=getComputedStyle(t).position;for(let o=y(t);o&&e!=="fixed";o=y(o)){let{overflow:n,position:r,display:s}=getComputedStyle(o);h(o,"\
html,body")||e==="absolute"&&r==="static"||(n!=="visible"&&!z(s)&&(yield o),e=r)}}function ue(t,{left:e,top:o,right:n,bottom:r}){let s={left:e,top:o,right:n,bottom:r};
for(let i of ln(t))s&&=V(s,g(i));return s}var Ur=t=>/auto|scroll/.test(getComputedStyle(t).overflowY)?c(t,"scrollHeight")-c(t,"clientHeight"):0;function jr(t){if(!M(
t))return null;Rt(t,"nearest");let e=g(t),o=ue(t,e);return o&&{shown:o,height:e.height+Ur(t)}}function qr(t,e){let o=g(t),n=getComputedStyle(t),r=o.left+t.clientLeft+
parseFloat(n.paddingLeft),s=o.top+t.clientTop+parseFloat(n.paddingTop),i=V({left:e.left+r,top:e.top+s,right:e.right+r,bottom:e.bottom+s},o);return i&&ue(t,i)}function Vr({
viewportArea:t}){let e=c(document,"scrollingElement"),o=s=>c(s,"clientWidth")*c(s,"clientHeight")>=Ll*t,n=s=>{let i=c(s,"scrollHeight")-c(s,"clientHeight");return s===
e?window===top?0:i:i>4&&M(s)?Ur(s):0};return[...v(document)].filter(s=>o(s)&&n(s)>4).slice(0,3).map(s=>({pane:I(s),hidden:n(s)}))}var Yr=3,Jt=t=>Math.min(g(t).width,g(t).height)<=4,Gr=t=>getComputedStyle(t).cursor==="text";function _t(t){let e=!!c(t,"editContext");if(!e&&w(t)!=="textarea"||
d(t,"aria-multiline")==="false"||d(t,"aria-hidden")==="true"||!C(t)||!e&&M(t)&&!Jt(t))return null;let o=0,n=S(y(t),r=>++o>Yr||!Jt(r)&&M(r));if(!n||o>Yr||w(n)===
"body")return null;for(let r of v(n))if(r!==t&&Gr(r)&&$(g(r)))return n;return null}function zr(){let t=W().flatMap(e=>[...c(e,"querySelectorAll")("textarea,[rol\
e=textbox]")]);return new Map(t.flatMap(e=>[_t(e)].flatMap(o=>o?[[o,e]]:[])))}function vl(t){if(!B(t))return!1;let{fontFamily:e,whiteSpaceCollapse:o}=getComputedStyle(
t);return/mono|courier|consol|menlo/i.test(e)&&o!=="collapse"}var de=t=>vl(t)||_t(t)!==null,Ml=t=>t.replaceAll("\xA0"," ").replace(/[\u200b\u200c]/g,"");function Cl(t){
let e=[],o=c(document,"createTreeWalker")(t,NodeFilter.SHOW_TEXT);for(;o.nextNode();){let i=o.currentNode.parentElement;if(w(i)==="textarea"||!Gr(i)||!C(i))continue;
let[{top:a,height:l}=new DOMRect]=c(i,"getClientRects")(),f=e.findLast(p=>Math.abs(p.top-a)<l/2)??e[e.push({top:a,height:l,text:""})-1];f.height=parseFloat(getComputedStyle(
i).lineHeight)||l,f.text+=Ml(L(o.currentNode))}e.sort((i,a)=>i.top-a.top);let n=i=>i?Math.min(Math.max(Math.round((e[i].top-e[i-1].top)/e[i].height),1),50):0,r=e.
at(-1),s=r!==void 0&&r.top+2*r.height-e[0].top>g(t).height&&e.length>3;return{text:e.map((i,a)=>`
`.repeat(n(a))+i.text).join(""),isPartial:s}}function cn(t){let e=_t(t);if(e)return Cl(e);let o=[...c(t,"children")];if(o.length===0||o.some(s=>getComputedStyle(
s).display.startsWith("inline")))return{text:c(t,"innerText").replace(/\n$/,""),isPartial:!1};let n=o.filter(s=>s.hasChildNodes()&&c(s,"isContentEditable")),r=s=>[
...s.childNodes].filter(i=>!(i instanceof HTMLElement)||i.isContentEditable).map(L).join("");return{text:n.map(r).join(`
`),isPartial:n.length<o.length}}var je=1e5,Il=H("meter progressbar scrollbar slider spinbutton"),Al=["selected","readonly","required","invalid","current","modal"],Nl=H("text button checkbox fi\
le image number radio range reset search submit"),Rl=/^(fa[srlb]?|fa-(fw|lg|\dx)|glyphicon|icon|ion|btn(-(default|primary|xs|sm|lg|flat|block))?|form-control|pull-\w+|(col|text|bg|[mp][trblxy]?|[wh])-.*|ui-(icon|corner|widget|state).*|ui-icon|.*[:[].*|(css|sc|jsx)-.*)$/;
function mt(t){return h(t,":disabled, [aria-disabled=true], [aria-disabled=true] *")}var ct=t=>t instanceof HTMLInputElement&&(t.type==="checkbox"||t.type==="ra\
dio");function Xr(t,e,o){let n=new Set,r=(s,i)=>i&&n.add(s);if(ct(t)?r(t.indeterminate?"mixed":"checked",t.indeterminate||t.checked):t instanceof HTMLOptionElement?
r("selected",t.selected):e==="button"&&w(t)==="summary"?n.add(t.matches("[open] > *")?"expanded":"collapsed"):e==="heading"?n.add(`level=${Number(d(t,"aria-leve\
l"))||Number(w(t)[1])||2}`):t instanceof HTMLDialogElement&&r("modal",t.matches(":modal")),le(t).some(s=>s.startsWith("aria-"))){let s=ct(t)?null:d(t,"aria-chec\
ked"),i=d(t,"aria-pressed"),a=d(t,"aria-expanded");r("checked",s==="true"),r("pressed",i==="true"),r("mixed",s==="mixed"||i==="mixed"),r("expanded",a==="true"),
r("collapsed",a==="false"),r("multiple",d(t,"aria-multiselectable")==="true");for(let l of Al)r(l,(d(t,`aria-${l}`)||"false")!=="false")}if(!o)return[...n];if(r(
"disabled",mt(t)),r("partial",e==="textbox"&&de(t)&&cn(t).isPartial),r("draggable",d(t,"draggable")==="true"),/^(input|select|textarea)$/.test(w(t))){for(let s of[
"readonly","required","multiple"])r(s,t.hasAttribute(s));r("multiline",t instanceof HTMLTextAreaElement),r("invalid",t.matches(":user-invalid")),t instanceof HTMLInputElement&&
r(`type=${t.type}`,!Nl.has(t.type))}return[...n]}function ht(t,e){if(t instanceof HTMLSelectElement)return[...t.selectedOptions].map(o=>o.label).join(", ");if(e===
"textbox"&&de(t))return D(cn(t).text,je);if(t instanceof HTMLTextAreaElement)return D(t.value,je);if(t instanceof HTMLInputElement)return t.type==="file"?[...t.
files??[]].map(o=>o.name).join(", "):/^(checkbox|radio|button|submit|reset|image)$/.test(t.type)?"":D(t.value,je);if(Il.has(e)){let o=t instanceof HTMLProgressElement||
t instanceof HTMLMeterElement;return d(t,"aria-valuetext")??d(t,"aria-valuenow")??(o&&t.hasAttribute("value")?String(t.value):"")}return!/^(textbox|searchbox|combobox)$/.
test(e)||!B(t)?"":D(c(t,"innerText").replace(/\n$/,""),je)}function Kr(t){let e=d(t,"id")??"",o=et(d(t,"class")).filter(i=>!Rl.test(i)),n=d(t,w(t)==="use"?"href":
"src")??"",r=n.startsWith("data:")?"":n.replace(/\?.*/,"").replace(/.*[/#]/,"");return["title","name","data-testid","data-icon"].map(i=>d(t,i)).find(Boolean)||(/\d{3}|:/.
test(e)?"":e)||o.slice(0,3).join(" ")||r}function fn(t){let e=0,o="";return S(t,n=>{let r=c(n,"previousSibling");for(;r&&(r instanceof Comment||r instanceof Text&&
!r.data.trim());)r=r.previousSibling;return r instanceof Text?o=r.data:r instanceof Element&&r.matches("label,span,b,strong,th,td,dt")&&!r.querySelector("input,\
select,textarea,button")&&r.checkVisibility()&&(o=L(r)),o||r||++e>2}),o.length<200?_(o):""}function qe(t){let e=/^(input|select|textarea)$/.test(w(t)),o=e&&!ct(
t)&&fn(t);if(o)return D(o,40);let n=[Kr(t)],r=0;for(let s of e?[]:v(t)){let i=s instanceof SVGGeometryElement?"":Kr(s);if(i&&n.push(i),i||++r>3)break}return t instanceof
HTMLElement&&n.push(c(t,"style").backgroundColor.replace(/^(initial|inherit|transparent)$/,"")),t instanceof SVGGeometryElement&&n.push(t.localName,d(t,"fill")??
""),D(_([...new Set(n)].join(" ")),50)}var Hl=200,Jr=/:has-text\(\s*(["'])((?:\\.|(?!\1)[^\\])*)\1\s*\)/g,Fl=/^(?:(?:(?![\u0e00-\u1cff\u2e80-\uffff])\p{L}){2}|\p{N}{2})$/u,Pl=H("script style noscript\
 template title desc textarea select iframe canvas video audio"),_l=(t,e)=>(e==="table-cell"||d(t,"role")!==null)&&_e.has(k(t))&&!c(t,"querySelector")("table");
function un(t,e,o){let n=[],r=[],s=0,i=`
`,a=null,l=u=>{a&&(u=u.replace(/\s*[\n\t]\s*/g," ")),/\s/.test(i)&&u[0]===" "&&u[1]!==" "&&(u=u.slice(1)),!(!u||u===`
`&&i===`
`)&&(n.push(u),s+=u.length,i=u[u.length-1])},f=(u,m,x)=>{let b=m.contentVisibility==="hidden"?[]:lt(u).reverse();return{element:u,style:m,gap:x,children:b,start:s}},
p=[f(t,getComputedStyle(t),"")];for(;p.length>0;){let u=p[p.length-1],m=u.children.pop();if(!m)r.push({element:u.element,start:u.start,end:s}),u.element===a&&(a=
null),l(u.gap),p.pop();else if(m instanceof Text)u.style.visibility==="visible"&&l(e(m.data,u.style));else if(O(m)&&!Pl.has(w(m))){let x=getComputedStyle(m),b=w(
m)==="br"?"block":x.display;if(b==="none")continue;let A=!a&&_l(m,b);A&&(a=m);let N=A?o("table-cell"):z(b)?"":o(b);N!=="	"&&l(N),p.push(f(m,x,N)),m instanceof HTMLInputElement&&
/^(button|submit|reset)$/.test(m.type)&&l(e(m.value,x))}}return{text:n.join(""),spans:r}}function gt(t){let{text:e}=un(t,(o,n)=>n.whiteSpaceCollapse==="collapse"?
o.replace(/\s+/g," "):o,o=>o==="table-cell"?"	":o.startsWith("inline")?" ":`
`);return e.split(`
`).map(o=>o.trimEnd()).join(`
`).trim()}function Zr({main:t}){let e=c(document,"documentElement");if(!e)return"";for(let o of t?["article","main,[role=main]"]:[]){let n=Qr(o).filter(C),r=n.length===
1&&gt(n[0]);if(r)return r}return gt(e)}function Dl(t){let e=[];for(let o=t;o;o=c(o,"parentElement")){let n=1;for(let r=o;r=c(r,"previousElementSibling");)n++;e.
unshift(`:nth-child(${n})`)}return`:not(* > *)${e.join(">")}`}function $l(t){let{text:e,spans:o}=un(c(document,"documentElement"),Zt,()=>" ");return W().flatMap(
n=>{let r=t.replace(Jr,(s,i,a)=>{let l=Zt(a.replace(/\\(.)/g,"$1")).trim();return`:is(${o.filter(({element:p,start:u,end:m})=>e.slice(u,m).includes(l)&&P(p)===n).
map(({element:p})=>Dl(p)).join()})`});return[...c(n,"querySelectorAll")(r)]})}function Qr(t){if(t.search(Jr)>=0)return $l(t);new DocumentFragment().querySelector(
t);let e=[...v(document)],o=new Set(e.filter(n=>h(n,t)));for(let n of W())for(let r of c(n,"querySelectorAll")(t))o.add(r);return[...o]}function Wl(t){let e=c(document,
"evaluate")(t,document,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE),o=Array.from({length:e.snapshotLength},(n,r)=>e.snapshotItem(r));return[...new Set(o.flatMap(
n=>n&&O(n)?n:n?.parentElement??[]))]}var Zt=t=>t.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s+/g," ").toLowerCase();function pe(t,e,o,n){let r=c(document,
"documentElement");if(!r||!t)return[[],[]];let{text:s,spans:i}=un(r,e,()=>o),a=[];for(let m=s.indexOf(t);m>=0;m=s.indexOf(t,m+t.length))a.push(m);let l=[],f=[],
p=[],u=0;for(let{element:m,start:x,end:b}of i){for(;u<a.length&&a[u]+t.length<=b;)p.push(a[u++]);let A=[];for(;p.length>0&&p[p.length-1]>=x;)A.push(p.pop());let N=T=>T>
x&&T<b&&Fl.test(s.slice(T-1,T+1));if(!A.some(T=>!n||!(N(T)||N(T+t.length))))continue;(b-x<=t.length+2&&s.slice(x,b).trim()===t?l:f).push(m)}return[l,f]}function ts({
css:t,xpath:e,text:o,containing:n,wholeWords:r}){let s;try{typeof t=="string"?s=Qr(t):typeof e=="string"&&(s=Wl(e))}catch{return null}s??=pe(Zt(o??"").trim(),Zt,
" ",r).find(l=>l.length>0)??[];let i=Zt(n??"").trim(),a=[];for(let l of s){if(i&&!Zt(_(gt(l))).includes(i))continue;let f=M(l)||ct(l)&&Z(l).some(M);if(a.push({...I(
l),visible:f})===Hl)break}return a}var Ve="input,textarea,[contenteditable]",Ye=t=>t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement||t instanceof HTMLSelectElement?t.value:null,Ge=t=>d(
t,t instanceof HTMLImageElement&&t.naturalWidth===0?"alt":"placeholder")??"";function bt(t,e){new DocumentFragment().querySelector(e);let o=c(t,"querySelectorAl\
l")(e);return[...new Set([...[...v(t)].filter(n=>h(n,e)),...o])]}var es={filter:"contrast(0)",backgroundColor:"gray",color:"transparent",textShadow:"none"},dn=[],pn=t=>t.replace(/[\s-]/g,"");function Bl(t,e){let o=n=>e.some(r=>pn(
n).includes(r));return o(Ge(t))?!0:t instanceof HTMLSelectElement?o(L(t)??""):t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value!==""&&(F(t)||
o(t.value)):d(t,"contenteditable")!==null&&B(t)&&F(t)}async function os({on:t,values:e=[]}){for(let r of dn)r.cancel();if(dn=[],!t)return null;let o=e.map(pn).filter(
Boolean),n=[...v(document)].filter(r=>Bl(r,o));for(let r of o)n.push(...pe(r,pn,"").flat());return dn=[...new Set(n)].map(r=>c(r,"animate")([es,es],{duration:6e4})),
null}var mn="\u2022\u2022\u2022";function ns({id:t}){let e=t?rt(t):c(document,"documentElement");if(!e)return"";let o=new DOMParser().parseFromString("","text/html").
importNode(e,!0),n=s=>[s,...c(s,"querySelectorAll")(Ve)],r=n(o);return n(e).forEach((s,i)=>{F(s)&&(d(s,"value")&&r[i].setAttribute("value",mn),L(s)&&(r[i].textContent=
mn))}),c(o,"outerHTML")}function Ul(t,e){return t?F(t)&&(!e||e.toLowerCase()==="value")?mn:e?d(t,e):Ye(t)??(gt(t)||(L(t)??"").trim()):null}function rs({selector:t,
fields:e,shown:o}){try{for(let r of e)r.selector&&new DocumentFragment().querySelector(r.selector);return bt(document,t).filter(r=>!o||M(r)).map(r=>[j(r),e.map(
s=>Ul(s.selector?bt(r,s.selector)[0]:r,s.attribute))])}catch{return null}}var jl="dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],:popover-open",ql="button,a,[role=button],input[type=button],[class*=close i]",Vl=[/^([×✕✖✗╳x]|(close|dismiss)( (this|the))?( (dialog|modal|popup|window|banner|overlay|notice|notification|message))?|schließen|fermer|cerrar|chiudi|fechar|sluiten|закрыть|关闭|閉じる|닫기)$/,
/^((reject|decline)( all)?( cookies)?|no,? thank(s| you)|not now|maybe later|skip|cancel|got it)$/];function ss(t){let e=bt(t,ql).filter(r=>M(r)),o=r=>I(r).name.
trim().toLowerCase().replace(/[.!]$/,""),n=r=>!/\p{L}/u.test(o(r))&&/(^|[\s_-])close($|[\s_-])/i.test(d(r,"class")??"");return Vl.map(r=>e.find(s=>r.test(o(s)))).
find(Boolean)??e.find(n)}function is(){let t=[...v(document)],e=t.filter(r=>h(r,jl)&&M(r)),o=t.filter(r=>w(r)!=="body"&&getComputedStyle(r).position==="fixed"&&
!e.includes(r)&&M(r)&&ss(r)),n=r=>Number(E(r,U()));return[...o,...e.sort((r,s)=>n(r)-n(s))].map(r=>{let s=ss(r);return{overlay:I(r),closer:s?I(s):null}})}var as=(t,e)=>JSON.stringify(t,function(o,n){return o==="sourcesContent"&&Array.isArray(n)?n.map((r,s)=>e(String(this.sources[s]))?r:null):n});async function ls({
url:t,mostBytes:e,timeoutMs:o}){let n=0,r=new TransformStream({transform:(s,i)=>(n+=s.length)>50331648?i.error():i.enqueue(s)});try{let s=await fetch(t,{signal:AbortSignal.
timeout(o)}),i=await new Response(s.body?.pipeThrough(r)).json(),a=as(i,f=>!f.includes("node_modules/")),l=a.length<=e?a:as(i,()=>!1);return l.length<=e?l:null}catch{
return null}}function cs({store:t,origin:e,set:o=[],remove:n}){if(e!==location.origin)throw new Error("The page is no longer on that origin");let r=window[t];for(let[s,i]of o)
r.setItem(s,i);return n!==void 0&&r.removeItem(n),Array.from({length:r.length},(s,i)=>r.key(i)??"").sort().map(s=>[s,r.getItem(s)??""])}var Dt=t=>new Promise(e=>setTimeout(e,t)),st=()=>Promise.race([new Promise(requestAnimationFrame),Dt(100)]),ze,fs=[];function $t(){return ze||(ze=new MessageChannel,
ze.port1.onmessage=()=>fs.shift()?.(null)),ze.port2.postMessage(0),new Promise(t=>fs.push(t))}function Ke(t){let e=null,o=n=>{e=String(n.detail)};return addEventListener(
"tabwarden:answer",o,!0),dispatchEvent(new CustomEvent("tabwarden:order",{detail:t})),removeEventListener("tabwarden:answer",o,!0),e}function vt(t){let e=Number(
Ke(t)??NaN);return Number.isNaN(e)?null:{pending:(e&1)!==0,ticking:(e&2)!==0,framing:(e&4)!==0,hasSocket:(e&8)!==0}}function me(t){let e=Ke(t);return e===null?null:
Number(e)}var us=()=>Ke("copied")||null;function Xe(){return[...(Ke("sends")??"").matchAll(/^(input|unknown|timer|slow-timer) (\w+) (.*)$/gm)].slice(0,200).map(
([,e,o,n])=>{let r=Reflect.get(Document.prototype,"baseURI",document);return{trigger:e,method:o,url:URL.canParse(n,r)?new URL(n,r).href:n}})}var Ze=160,hn=new Set(["script","style","template","noscript","select","textarea","datalist"]),K=(t,e=Ze)=>(t??"").slice(0,e*20).replace(/\s+/g," ").trim().slice(
0,e),xt=(t,e)=>K(t.replace(/[!-~]+|\p{Nd}+/gu,o=>/\p{Nd}/u.test(o)?"":o),e),wt=t=>[...new Set(t.map(e=>K(e)).filter(Boolean))],Mt=(t,e)=>wt(e.map(o=>d(t,o))).join(
" "),Ct=t=>c(t,"checkVisibility")({visibilityProperty:!0});function yt(t){let e="",o=[t];for(let n=80;n>0&&e.length<Ze;n--){let r=o.pop();if(r===void 0)break;if(typeof r==
"string")e+=r;else if(Tt(r)===3)e+=(r.nodeValue??"").slice(0,2e3).replace(/\s+/g," ");else if(O(r)&&!hn.has(w(r))){let s=G(r).slice(0,n),a=s.length===1&&s[0]?.nodeValue?.
length===1||/^(b|i|u|em|strong|mark|wbr)$/.test(w(r))?"":" ";e+=a+(d(r,"alt")??""),o.push(a,...s.reverse())}}return K(e)}function Je(t){let n=(d(t,"aria-labelle\
dby")?.split(/\s+/,4)??[]).map(r=>c(P(t),"getElementById")?.(r)).map(r=>r?yt(r):"").join(" ");return[d(t,"aria-label"),n,d(t,"title")]}function Wt(t){let e=yt(t),
o=e?null:c(t,"querySelector")("[aria-label], [title]"),n=t instanceof HTMLInputElement?t.value:"";return wt([e,n,...Je(t),...o?Je(o):[]])}function he(t){let e=K(
d(t,"class"),200).split(" ").filter(n=>!/hover|focus|active|touched|dirty|pristine|valid|ripple|anim/i.test(n)),o=Mt(t,["name","id","data-testid","data-test","d\
ata-action","data-stripe","data-fieldtype"]);return K(`${o} ${e.join(" ")}`,240)}function Qe(t,e){let o=t;for(let n=0;o&&n<4;n++,o=y(o)){let r=c(o,"previousSibl\
ing");for(let s=0;r&&s<6;s++,r=c(r,"previousSibling")){let i=e(r);if(i!=="")return i??""}}return""}var Yl="a[href],button,input[type=button],input[type=submit],[role=button],[role=link],[tabindex],[aria-current]",ds=300,gn=t=>h(t,"table,[role]")&&/^(table|grid|treegrid)$/.
test(k(t)),St=(t,e)=>Math.min(1e9,Math.max(0,Math.trunc(Number(d(t,e)))||0));function ps(t,e){let o=[],n=G(t).reverse();for(let r;r=n.pop();){if(!O(r)||d(r,"ari\
a-hidden")==="true")continue;let s=e(k(r));if(s&&C(r)&&o.push(r),!(s||gn(r)&&!h(t,"[role*=grid]")))for(let i of G(r).reverse())n.push(i)}return o}var Ht=t=>ps(t,
e=>e==="row"),eo=t=>ps(t,e=>_e.has(e));function ge(t){if(h(t,"thead > *"))return!0;let e=eo(t),o=n=>k(n)==="columnheader"||h(n,"th:not([scope^=row])");return e.
some(n=>k(n)==="columnheader")&&e.every(n=>o(n)||!gt(n))}var Gl=t=>Ht(t).every(ge);function to(t){if(Ht(t).slice(0,1).some(ge))return null;for(let e=y(t),o=0;e&&
o<3;e=y(e),o++){let n=bt(e,"table"),r=n[n.indexOf(t)-1];if(r)return Gl(r)?r:null}return null}function ms(t){let e=[...v(document)].filter(a=>gn(a)&&C(a)),o=new Set(
e.map(to)),n=e.filter(a=>!o.has(a)),r=t&&n.findLast(a=>E(a,t)||E(to(a)??a,t)),s=r?[r]:n.filter(a=>!t||E(t,a)),i=a=>!s.some(l=>l!==a&&E(l,a));return s.filter(i).
map(I)}function zl(t,e){let o=c(t,"firstElementChild")?[...v(t)]:[];if(o.some(s=>h(s,"input,textarea,[contenteditable]")&&F(s)))return"\u2022\u2022\u2022";let n=gt(
t).replace(/[\ue000-\uf8ff\u200b]/g,"").trim();if(n)return n;if(e)return d(t,"aria-label")??"";for(let s of o.filter(C)){if(ct(s))return String(s.checked);let i=d(
s,"aria-checked")??ht(s,k(s));if(i)return i}let r=o.find(s=>k(s)==="img"&&C(s));return r?I(r).name:""}function hs(t,e){let o=to(t);return[...o?Ht(o):[],...Ht(t)].
map(n=>{let r=ge(n),s=eo(n).map(i=>({column:St(i,"aria-colindex"),across:St(i,"colspan")||St(i,"aria-colspan"),down:St(i,"rowspan")||St(i,"aria-rowspan"),text:zl(
i,r)}));return{id:j(n),index:St(n,"aria-rowindex"),top:g(n).top+e,isHeader:r,cells:s}})}function gs(t){let e=new Set(Ht(t).filter(i=>!h(i,"tfoot > *"))),o=[...v(
document)].filter(i=>gn(i)&&C(i)&&!E(t,i)&&!E(i,t)),n=to(t),r=new Map,s=t;for(let i=0;s&&r.size<ds;s=y(s),i++){let a=s,l=o.filter(u=>u!==n&&E(a,u)),f=(u,m)=>!!(m.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),p=u=>l.length===0||f(u,t)&&!l.some(m=>f(m,t)&&f(u,m));for(let u of bt(a,Yl)){let m=u;for(;m&&!e.has(
m);)m=y(m);let x=!E(u,t)&&C(u);!m&&x&&!r.has(u)&&p(u)&&r.set(u,i)}}return[...r].slice(0,ds).map(([i,a])=>({label:I(i),captions:Wt(i),distance:a,isNext:h(i,"[rel\
~=next]"),isCurrent:(d(i,"aria-current")??"false")!=="false",isDisabled:mt(i)}))}var Kl=200,Xl=1e3,Jl=.6,bn=new WeakMap,bs=t=>Ht(t).filter(e=>!ge(e));function Zl(t){let e=bs(t),o=c(document,"scrollingElement"),n=(u,m)=>x=>x!==o&&c(x,`scroll${m}`)>
c(x,`client${m}`)+1&&/auto|scroll/.test(getComputedStyle(x)[`overflow${u}`]),r=u=>e.slice(0,Kl).map(m=>S(m,u)).find(Boolean)??null,i=e.map(g).reduce((u,m)=>u+m.
height,0),a=St(t,"aria-rowcount")>Ht(t).length||i<g(t).height/2,l=e.slice(0,1).flatMap(eo).some(u=>St(u,"aria-colindex")),f=r(n("Y","Height"))??(a?o:null),p=l?r(
n("X","Width")):null;return{down:f,across:p,top:f?.scrollTop??0,left:p?.scrollLeft??0}}var Qt=t=>t===c(document,"scrollingElement")?new DOMRect(0,0,innerWidth,innerHeight):
g(t);function xs(t,e){let o=Qt(e),n=bs(t).filter(s=>E(e,s)).map(g).filter(s=>s.bottom>o.top),r;for(let s of n.sort((i,a)=>i.top-a.top)){if(s.top>Math.max(o.bottom,
r?r.bottom+r.height:0))break;r=s}return r}async function Ql(t,e){let o=performance.now()+Xl;for(let n;performance.now()<o;){await st(),await $t();let r=L(t),s=e&&
xs(t,e),i=e&&e.scrollTop+e.clientHeight>=e.scrollHeight-1,a=!e||s&&(i||s.bottom+2*s.height>=Math.min(Qt(e).bottom,g(t).bottom));if(r===n&&(a||g(t).top>innerHeight))
return;n=r}}async function ws(t,e){(e==="start"||!bn.has(t))&&bn.set(t,Zl(t));let{down:o,across:n,top:r,left:s}=bn.get(t),i=()=>`${o?.scrollTop} ${n?.scrollLeft}`,
a=i(),l="instant";if(e==="start"||e==="top"){let u=o&&!E(t,o);o?.scrollBy({top:u?g(t).top-Qt(o).top:-o.scrollTop,behavior:l})}if(e==="start"&&n?.scrollTo({left:0,
behavior:l}),e==="across"&&n){let u=getComputedStyle(n).direction==="rtl"?-1:1;n.scrollBy({left:u*Jl*n.clientWidth,behavior:l})}if(e==="down"&&o&&(E(t,o)||g(t).
bottom>Qt(o).bottom+1)){let u=(xs(t,o)?.top??0)-Qt(o).top;o.scrollBy({top:Math.max(u,o.clientHeight/2),behavior:l})}e==="back"&&(o?.scrollTo({top:r,behavior:l}),
n?.scrollTo({left:s,behavior:l}));let f=i()!==a;f&&await Ql(t,o);let p=o?o.scrollTop-Qt(o).top:0;return{rows:hs(t,p),rowCount:St(t,"aria-rowcount"),scrolls:!!(o??
n),moved:f}}function ys({name:t}){let e=[...v(document)],o=e.filter(s=>s instanceof HTMLFormElement&&d(s,"toolname")===t),n=e.filter(s=>h(s,"input,button,select,textarea")&&
o.includes(s.form)),r=s=>s.type==="submit"||s.type==="image";return{root:I(c(document,"documentElement")),buttons:o.map(s=>I(n.find(i=>r(i)&&i.form===s)??s)),fields:n.
filter(s=>!r(s)).map(s=>[d(s,"name")??"",I(s)])}}var Ss=3e3,tc=40,ec="img:not([src]),[data-src],[data-srcset],[data-bg],[data-original],[data-lazy]",be=()=>new Promise(t=>requestAnimationFrame(()=>requestAnimationFrame(
()=>setTimeout(t)))),Es=t=>[...t instanceof Element?[t]:[],...v(t)],Os=t=>t instanceof HTMLImageElement&&!t.complete&&C(t),xn=t=>Es(t).filter(Os).filter(e=>ue(e,
oc(g(e)))),oc=({x:t,y:e,width:o,height:n})=>new DOMRect(t,e,o||1,n||1),Ts=(t,e)=>Promise.race([Promise.allSettled(t.map(o=>o.decode())),new Promise(o=>setTimeout(
o,e))]),wn=(t,e)=>c(t,"scrollTo")({top:e,behavior:"instant"});async function ks(t){let e=scrollY;return scrollTo({top:t,behavior:"instant"}),scrollY!==e&&await be(),
e}async function Ls(t){let e=c(document,"scrollingElement"),o=t??document,n=l=>Os(l)||h(l,ec);if(!e||!Es(o).some(n))return 0;let{scrollTop:r,scrollHeight:s}=e,[
i,a]=t?[r+g(t).top,r+g(t).bottom]:[0,s];for(let l=i;l<Math.min(a,i+tc*innerHeight);l+=innerHeight)wn(e,l),await be();return wn(e,r),await Ts(xn(o),Ss),await be(),
xn(o).length}async function vs(t,e){let o=t===c(document,"scrollingElement");if(!o&&!/auto|scroll/.test(getComputedStyle(t).overflowY))return null;e!==void 0&&(wn(
t,e),await be(),await Ts(xn(t),Ss/3),await be());let{x:n,y:r}=o?{x:0,y:0}:g(t),s=new DOMRect(n+t.clientLeft,r+t.clientTop,t.clientWidth,t.clientHeight),i=o?s:ue(
t,s);return i&&{shown:i,scrolled:t.scrollTop,from:t.scrollTop+i.top-s.top,length:t.scrollHeight}}var yn={};function Ms({medium:t,on:e,values:o=[]}){let n=yn[t];if(yn[t]=void 0,e){let r=f=>f.replace(/[\s-]/g,""),s=[...new Set(o.map(r))].filter(Boolean),i=new Map,
a=()=>{let f=m=>m instanceof HTMLSelectElement?L(m):Ye(m),p=m=>s.some(x=>r(f(m)||Ge(m)).includes(x)),u=bt(document,`${Ve},select,img`).filter(m=>F(m)||p(m));for(let m of[
...u,...s.flatMap(x=>pe(x,r,"").flat())]){if(i.has(m))continue;let x=E(m,U())?{fontSize:"0px"}:{visibility:"hidden"},b=t==="print"?x:{filter:"contrast(0)",backgroundColor:"\
gray",color:"transparent"},A=c(m,"animate")([b,b],{duration:0,fill:"both"});A.persist(),i.set(m,A)}};a();let l=setInterval(a,250);addEventListener("input",a,!0),
yn[t]=()=>{clearInterval(l),removeEventListener("input",a,!0),i.forEach(f=>f.cancel())}}return n?.(),null}async function Cs(){let t=performance.now()+1500;for(let e=0;performance.
now()<t&&(e<4||performance.getEntriesByType("paint").length===0);e++)await new Promise(o=>{requestAnimationFrame(o),setTimeout(o,300)});return null}var nc=/^(class|id|variant|severity|kind|type|color|intent|tone|theme|appearance|data-.*)$/,rc=/(^|[^a-z])(busy|loading|running|pending|skeleton|spinner|spinning|recalculating|generating|submitting)([^a-z]|$)/i,
sc=/(^|[^a-z])(busy|loading|running|pending|submitting)$/i,Is="[class*=toast i]",En="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([valu\
e])",Sn=new Map,te=null;function As(t){let e=w(t),o=e.includes("-")?[e]:[];for(let n of le(t)){let r=nc.test(n)?d(t,n)??"":null;r===""||r==="true"?o.push(n.replace(
/^data-/,"")):r&&(n==="class"||r.length<50&&!r.includes(" "))&&o.push(...et(r))}return o}var Ns=(t,e)=>As(t).filter(o=>e.test(o)).join(" ").slice(0,200);function On(t){
if(!X(t))return!1;let e=As(t).map(s=>s.replace(/[A-Z]/g," $&")),o=h(t,"html,body")?sc:rc,r=e.some(s=>o.test(s)&&!/:|\bno[nt]?\b/i.test(s))||h(t,En)?t:c(t,"query\
Selector")(En);return r!==null&&M(r)}function Rs(){let t=["class","data-testid"].flatMap(e=>["loading","spinner","busy","skeleton"].map(o=>`[${e}*=${o} i]`));return[
...c(document,"querySelectorAll")([En,...t].join())].slice(0,200).filter(On).length}function ic(t){if(!Sn.has(t)&&(te??=new OffscreenCanvas(1,1).getContext("2d",
{willReadFrequently:!0}))){te.clearRect(0,0,1,1),te.fillStyle="transparent",te.fillStyle=t,te.fillRect(0,0,1,1);let[e,o,n,r]=te.getImageData(0,0,1,1).data,s=r>8&&
Math.max(e,o,n)-Math.min(e,o,n)>6;Sn.set(t,s?[e,o,n]:null)}return Sn.get(t)??null}function ac(t){let e=c(t,"previousElementSibling");return!e||L(e).trim()?[]:[e,
...c(e,"querySelectorAll")("*")].slice(0,6).map(n=>getComputedStyle(n)).flatMap(n=>[n.backgroundColor,n.fill,n.color])}function lc(t){let e=h(t,Is)?"span,svg,i,\
div":h(t,"[role=alert],[role=status]")?"span,svg,i":"";return(e?[...c(t,"querySelectorAll")(e)]:[]).slice(0,6).filter(n=>!L(n).trim()).map(n=>getComputedStyle(n).
backgroundColor)}function Hs(t,e,o){let n=e.filter(l=>!h(l,"html,body")),r=n.map(l=>getComputedStyle(l)),{color:s}=getComputedStyle(t),i=c(document,"body");return[
...r.map(l=>l.backgroundColor),...i&&s===getComputedStyle(i).color?[]:[s],...r.filter(l=>parseFloat(l.borderLeftWidth)>0).map(l=>l.borderLeftColor),...o||n.some(
l=>h(l,Is))?[...n.slice(0,3).flatMap(ac),...n.flatMap(lc)]:[]].map(ic).filter(l=>l!==null).slice(0,4)}var Fs="input:not([type=hidden]), select, textarea, button",Tn=t=>t instanceof HTMLInputElement&&/^(submit|image|button|reset)$/.test(t.type);function it(t){if(t instanceof
HTMLInputElement)return Tn(t)?"":t.type;let e=w(t);if(e==="select"||e==="textarea")return e;if(t instanceof HTMLBodyElement&&t.isContentEditable)return"editable";
let o=d(t,"contenteditable");return o!==null&&o!=="false"?"editable":""}function cc(t){if(O(t)&&(h(t,Fs)||c(t,"querySelector")(Fs)))return null;let o=xt(yt(t),80);
return/\p{L}/u.test(o)?o:""}function xe(t,e){let o=it(t),n=K(d(t,"name"));if(o==="hidden")return{type:o,name:n,hidden:!0};let r=S(t,l=>w(l)==="label"),s=wt([...e.
slice(0,3),...r?[r]:[]].map(yt)),i=c(P(t),"host"),a=i instanceof Element?Mt(i,["label","name"]):"";return{type:o,name:n,id:K(d(t,"id")),hints:he(t),autocomplete:Mt(
t,["autocomplete","x-autocompletetype"]),labels:wt([...s,d(t,"placeholder"),...Je(t),a]),nearby:s.length>0?"":Qe(t,cc),max_length:t instanceof HTMLInputElement?
Math.max(t.maxLength,0):0,masked:o!=="select"&&Qo(t),hidden:!Ct(t)}}function Ps(t){let e=t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement,o=xe(t,
e||t instanceof HTMLSelectElement?[...t.labels??[]]:[]);if(o.masked||o.type==="select")return o;let n=e?t.value:c(t,"textContent")??"",r=(e?t.selectionStart:null)??
n.length,s=(e?t.selectionEnd:null)??n.length;if(r===n.length)return{...o,value:n.slice(-200)};let i=Math.max(0,r-200),a=n.slice(r,s).slice(-200);return{...o,value:n.
slice(i,r)+a+n.slice(s,s+200),selection:[r-i,r-i+a.length]}}var fc=["type","name","id","autocomplete","placeholder","aria-label"],kn=new WeakMap;function Ln(t){let e=fc.map(o=>d(t,o)).join(`
`);return kn.get(t)?.written!==e&&kn.set(t,{written:e,facts:xe(t,Z(t))}),kn.get(t)?.facts??{}}var vn=t=>t instanceof HTMLInputElement&&/^(text|tel|number|hidden)$/.
test(t.type)&&t.value!=="";function Mn(t){let e=t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value:L(t),o=[...new Set([e??"",d(t,"value")??
""])].filter(Boolean),n=F(t);return n&&d(t,"type")!=="hidden"&&o.forEach(Kt),{id:j(t),values:o,secret:n,facts:Ln(t)}}var _s=()=>[...v(document)].filter(t=>vn(t)||
F(t)).map(Mn);function Ds(t){let e=t.form,n=[...v(document)].filter(r=>h(r,"input:not([type=hidden]),select,textarea")).filter(r=>!e||r.form===e).map(r=>[r.value,
r.checked]);return[...JSON.stringify(n)].reduce((r,s)=>Math.imul(r,31)+s.charCodeAt(0)>>>0,0)}var Bs=4e3,Cn=600,uc=60,$s=60,dc=24,In="h1, h2, h3, h4, h5, h6, legend, [role=heading]",Us="body, main, nav, aside, dialog, [role=dialog], [role=main], [role=se\
arch], [role=form], [role=navigation]",pc="dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal",Ws="\\p{Sc}|\\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY\
|INR|BRL|MXN|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|TL|kr|Ft|lei|Rp|Rs|RM)\\b|z\u0142|K\u010D|\u0440\u0443\u0431|\u0433\u0440\u043D|\u043B\u0432|\u5186|\u5143|\uC6D0",
js=new RegExp(`(?:(?:${Ws})\\.? ?\\d[\\d.,]{0,14}|\\d[\\d.,]{0,14} ?(?:${Ws}))[^\\d\\p{Sc}]{0,20}`,"gu"),mc=t=>zt(t)||/card|kredit|\bcc|cv[vc]|csc|pass/i.test(Mt(
t,["name","id"])),hc=t=>t instanceof HTMLInputElement&&(/^(text|email|tel|password)$/.test(t.type)?t.value!=="":t.type==="checkbox"&&t.checked),oo=t=>(t instanceof
HTMLButtonElement||t instanceof HTMLInputElement)&&/^(submit|image)$/.test(t.type)&&t.form!==null;function ro(t){let e=Mt(t,["data-method","data-turbo-method"]);
return!/^(a|area)$/.test(w(t))||/post|put|patch|delete/i.test(e)?"":K(d(t,"href"),300)}function An(t){let e=w(t)==="input"?t:c(t,"querySelector")("img"),o=e&&d(
e,"src")?.match(/^(?!data:)[^?#]*/)?.[0].split("/").pop();return K(`${he(t)} ${o??""}`,280)}function qs(t){let e=w(t);return e==="a"?/^(#|javascript:|$)/i.test(
ro(t)):e==="button"||Tn(t)||d(t,"role")==="button"?!0:ot(t)&&c(t,"childElementCount")<=1&&!c(t,"querySelector")("input, button, a")}function no(t,e){let o={fields:[],
buttons:[],headings:[],frames:[],labels:[]},[n,r]=["",""],s=[[t,!0]];for(let i=s.pop();i&&e-- >0;i=s.pop()){let[a,l]=i;if(Tt(a)===3&&r.length<6e3){let p=K(a.nodeValue,
300);p&&(r+=` ${p}`),p&&l&&(n+=` ${p}`)}if(!O(a))continue;let f=w(a);if(it(a))o.fields.push(a);else if(a!==t&&qs(a))o.buttons.push(a);else if(f==="iframe")o.frames.
push(a);else if(!hn.has(f)&&f!=="svg"&&(f!=="form"||a===t)){f==="label"&&o.labels.push(a),h(a,In)&&o.headings.push(a);let p=l&&f!=="a"&&f!=="label"&&d(a,"hidden")===
null;for(let u of G(a).slice(0,e).reverse())s.push([u,p])}}return{...o,root:t,prose:n,shown:r,budget:e}}function gc(t){let e,[o,n,r]=[0,0,Bs],s=y(t);for(let i=0;s&&
i<12&&n<3&&!c(s,"getElementsByTagName")("*").item(Cn);i++,s=y(s)){let a=no(s,r);if(r=a.budget,r<=0)break;let l=a.frames.length+a.fields.filter(p=>!/hidden|checkbox/.
test(it(p))).length;if(e?.headings.length&&a.headings.length>e.headings.length&&a.buttons.length>e.buttons.length&&o>0&&e?.buttons.length||(l>o||l>0&&!e?.buttons.
length?[e,o,n]=[a,l,0]:e&&n++,h(s,Us)))break}return e}function Vs(t){let e=y(t);for(let n=0;e&&n<4&&!c(e,"getElementsByTagName")("*").item(uc);n++,e=y(e)){let{prose:r,
shown:s}=no(e,Cn);if(s.match(js))return xt(r,600);if(h(e,Us))break}let o=S(t,n=>h(n,pc));return o?xt(no(o,Cn).prose,600):""}function bc(t){if(!O(t))return"";if(h(
t,"form, nav, footer")||c(t,"querySelector")("form"))return null;let e=h(t,In)?t:c(t,"querySelector")(In);return e&&Ct(e)?yt(e):""}var Nn=t=>({url:t instanceof HTMLIFrameElement?
K(t.src.split(/[?#]/,1)[0],300):"",title:Mt(t,["title","name","id"])});function xc(t,{fields:e,buttons:o}){let n=new Set([...e,...o]),r=[];for(let s of Array.prototype.
slice.call(c(t,"elements"),0,1e3))n.has(s)||(it(s)?e.push(s):qs(s)&&(s.compareDocumentPosition(t)&4?r:o).push(s));o.unshift(...r)}function Ys(t,e){let o=t.form,
r=(/^(input|button|select|textarea)$/.test(w(t))?o:null)??S(t,T=>T instanceof HTMLFormElement),s=r?no(r,Bs):e?void 0:gc(t);if(!s)return;r instanceof HTMLFormElement&&
xc(r,s);let{root:i}=s,a=T=>(r&&(d(t,`form${T}`)??d(r,T)))??"",l=a("action")&&(URL.parse(a("action"),c(document,"baseURI"))?.href??""),f=T=>s.labels.filter(q=>q instanceof
HTMLLabelElement&&q.htmlFor&&q.htmlFor===d(T,"id")),p=new Map,u=s.fields.filter(T=>{let q=it(T),ut=(p.get(q)??0)+1;return p.set(q,ut),ut<=(q==="text"?$s:$s/4)||
ut<200&&mc(T)}),m=s.buttons.find(oo),x=s.buttons.filter(T=>T===m||Ct(T)),b=s.headings.slice(0,12).filter(Ct).map(yt),A=u.map(T=>xe(T,f(T))),N=A.filter((T,q)=>hc(
u[q])).map(({name:T,id:q,labels:ut})=>T||q||ut?.[0]||"");return{form:{formless:!r,action:l.slice(0,500),method:K(a("method")).toLowerCase(),hints:`${he(i)} ${Mt(
i,["role","aria-label"])}`.trim(),fields:A,buttons:x.filter((T,q)=>T===m||q>=x.length-dc).map(T=>({names:Wt(T).map(q=>xt(q)),hints:An(T),name:K(d(T,"name")),submits:oo(
T)})),headings:wt((b.length>0?b:[Qe(i,bc)]).map(T=>xt(T))),text:xt(s.prose,600),prices:wt(s.shown.match(js)??[]).slice(0,8),frames:s.frames.slice(0,12).filter(Ct).
map(Nn)},filled:N}}var wc=400,yc=100,Sc=/^(?:(?:log|sign) ?(?:out|off)(?: \S+)?|ausloggen|abmelden|(?:se )?déconne\S+|cerrar sesión|terminar sessão|sair|esci|uitloggen|log(?:g|ga)? u[td]|kirjaudu ulos|wyloguj(?: się)?|odhlásit(?: se)?|kijelentkezés|çıkış(?: yap)?|выйти|выход|вийти|ログアウト|退出(?:登录)?|登出|로그아웃)$/i,
Ec=/^[^#]*[/=](?:log|sign)[_-]?(?:out|off)(?:\.\w+)?\/?(?:[?&]|$)/i,Oc=/^(?:log|sign) ?in$/i,Tc=/\/(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:\?|$)/i,kc=/newsletter|unsubscribe|#[^/]/i;
function so(){let t=c(document,"querySelectorAll")("a, button, form, input[type=submit], [role=menuitem]"),e=!1;for(let o=0;o<t.length;o++){o===wc&&(o=Math.max(
o,t.length-yc));let n=t[o],r=n instanceof HTMLFormElement,s=r?"":(d(n,"value")??n.textContent??"").trim(),i=d(n,"data-url")??d(n,r?"action":"href")??"";if(Ec.test(
i)||Sc.test(s)&&!kc.test(i))e=!0;else if((Oc.test(s)||Tc.test(i))&&Ct(n))return!1}return e}var Rn="a[href], area[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=menuitem]",zs="summary, [type=reset], [role=tab\
], [role=radio], [role=checkbox], [role=switch], [role=option], [role=combobox], [aria-expanded], [aria-pressed]",io=t=>!h(t,"html, body, form")&&!c(t,"querySel\
ector")("input:not([type=hidden]), select, textarea, button, a[href]")&&yt(t).length<Ze-1,Gs=t=>t!==null&&getComputedStyle(t).cursor==="pointer",Ks=t=>ot(t)||Gs(
t)&&!Gs(y(t));function Lc(t){let e=S(t,n=>h(n,`${Rn}, ${zs}`)||it(n)||n instanceof HTMLLabelElement&&n.control);if(e instanceof HTMLLabelElement)return e.control??
e;let o=S(t,n=>n===e||Ks(n));return!o||o===e?e??t:e&&(h(e,Rn)||it(e)||io(e))?e:io(o)?o:t}function vc(t,e){let o=[],n=t;for(let r=0;n&&r<8;r++,n=y(n)){if(n===e||
it(n)||n instanceof HTMLLabelElement&&it(e))continue;(h(n,"button, label, [role=button]")||ot(n)&&!ro(n)&&io(n))&&o.push(...Wt(n))}return wt(o).slice(0,6)}var Hn=()=>(location.
protocol==="about:"&&origin!=="null"?`${origin}/`:location.href).replace(/#.*/s,"").slice(0,2e3);function ao(t){let e=Lc(t),o=w(e),n=it(e)!=="",r=h(e,Rn),s=!n&&
(r||io(e)),i=s?Wt(e):[],a=ro(e),{form:l,filled:f=[]}=Ys(e,!/^(#|javascript:|$)/i.test(a))??{},p={url:Hn(),top:window.top===window,title:xt(c(document,"title")),
tag:o,role:K(d(e,"role")),names:i,hints:s?An(e):"",href:a,scripted:s&&(a?ot(e):Ks(e)),toggles:h(e,zs),submits:oo(e),field:n?Ps(e):void 0,frame:o==="iframe"?Nn(e):
void 0,form:l,notice:s&&!l?Vs(e):"",within:a?[]:vc(t,e).filter(u=>!i.includes(u)),context:{signed_in:l!==void 0&&so(),filled:f}};return JSON.parse(JSON.stringify(
p,(u,m)=>typeof m=="string"?m.toWellFormed():m))}var Mc=H("head script style noscript template svg iframe canvas video audio datalist"),Cc="a[href],button,summary,[role=button],[role=link],[role=tab],[role=men\
uitem],[role=option]",Zs="tr,li,article,blockquote,[role=row],[role=listitem],[role=article],[role=treeitem]",Ic="header,nav,footer,[role=banner],[role=navigati\
on]",Ac=700,Nc=3e3,we={telling:150,prose:300,records:300,fields:200,lost:20},Xs=t=>t.replace(/\P{L}/gu,""),Rc=t=>h(t,"textarea,select,input:not([type=hidden],[t\
ype=submit],[type=button],[type=reset],[type=image])")||d(t,"contenteditable")!==null&&B(t),Fn=class{blocks=[];fields=[];pieces=[];changes=Cr();constructor(e){this.
telling=e}read(e){for(let o=this.enter(e,null);o;){let n=o.children.pop();n?n instanceof Text?this.addText(n,o):O(n)&&(o=this.enter(n,o)??o):o=this.leave(o)}}enter(e,o){
let n=w(e);if(Mc.has(n))return null;let{display:r,fontFamily:s}=getComputedStyle(e);if(!c(e,"firstElementChild")&&/^"?material (icons|symbols)/i.test(s)||r==="n\
one"||z(r)&&d(e,"aria-hidden")==="true")return null;n==="br"&&o&&this.pieces.push({text:" ",holder:o,drawn:!1});let i=Rc(e),a=i||n==="button"||!(z(r)||r.startsWith(
"inline"));a&&this.endBlock();let{changes:l}=this,f=l?.wasRestyled(e),p=!l||o?.age==="drawn"||l.wasAdded(e)||i&&f,u={element:e,outer:o,children:i?[]:lt(e).reverse(),
breaks:a,inControl:o?.inControl||h(e,Cc),age:p?"drawn":f?"uncovered":o?.age??"untouched",marks:Ns(e,this.telling),length:0,fields:i?[e]:[]};return i&&this.fields.
push(u),u}leave({outer:e,breaks:o,length:n,fields:r}){return(o||!e)&&this.endBlock(),e?(e.length+=n,e.fields.length<2&&e.fields.push(...r),e):null}addText(e,o){
o.length+=e.data.trim().length,this.pieces.push({text:e.data,holder:o,drawn:o.age==="drawn"||!!this.changes?.wasAdded(e)})}endBlock(){let{pieces:e}=this;if(e.length===
0)return;this.pieces=[];let o=_(e.map(s=>s.text).join(""));if(!o)return;let n=({text:s,holder:i})=>/\p{L}/u.test(s)?Math.min(s.length,999)+(i.inControl?0:1e3)+(i.
marks&&!i.breaks?1e3:0):0,r=e.reduce((s,i)=>n(i)>n(s)?i:s).holder;this.blocks.push({text:o,speaker:r,age:e.some(s=>s.drawn&&s.text.trim())?"drawn":r.age})}};function Js(t,e){
let o=t;for(;o&&!e(o);)o=o.outer;return o}function Qs(t){let e=[t];for(let o=t.outer;o?.outer&&e.length<9&&!(o.length>t.length+Ac||o.fields.length>1);o=o.outer)
e.push(o);return e}function ti(t){for(let{element:e}of t){if(h(e,"[role=alert],[role=alertdialog],[aria-live=assertive]"))return"alert";if(h(e,"[role=status],[a\
ria-live=polite]:not(table,tbody,ul,ol,[role=log])"))return"status"}return t.slice(0,3).some(({element:e})=>h(e,"h1,h2,h3,[role=heading]"))?"heading":""}var ei=t=>Pt(
t).name||qe(t);function Hc({text:t,speaker:e,age:o,isOutput:n},r){let s=Qs(e),i=ti(s),a=Js(e,({element:b})=>h(b,Zs)),l=a&&(a.length<Nc||w(a.element)==="article"),
f=s.map(({element:b})=>r.get(b)).find(Boolean)??s.slice(0,4).find(b=>b.fields.length===1&&!h(b.element,"form,main,body"))?.fields[0],p=f&&!h(f,"[type=checkbox],\
[type=radio]"),u=e.inControl||n||Js(e,({element:b})=>h(b,Ic)),m=s.filter(b=>b.fields.length===0).slice(0,5).map(b=>b.element),x=e.inControl?"control":l&&!p?"rec\
ord":f?"field":"page";return{text:D(t,600),marks:s.map(b=>b.marks).filter(Boolean),role:i,colours:u?[]:Hs(e.element,m,i==="alert"||i==="status"),place:x,field:x===
"field"&&f?ei(f):"",age:o}}function Fc({element:t,marks:e,age:o}){let n=!h(t,"select,[type=checkbox],[type=radio],[type=file],[type=range],[type=search]");return{
name:d(t,"name")??"",label:ei(t),kind:Ae(t)?"password":n?"text":"other",autocomplete:d(t,"autocomplete")??"",value:n&&!F(t)?ht(t,"textbox").slice(0,300):"",invalid:(d(
t,"aria-invalid")||"false")!=="false",marks:e,age:o}}function Pc(t,e){let o=Xs(e.map(s=>s.text).join("")),n=[],r=0;for(let[,,s,i]of t){let a=s==="text"||s.endsWith(
"cell")?Xs(i):"",l=o.indexOf(a,r);if(l>=0)r=l;else if(!o.includes(a)&&n.push(i.slice(0,200))===we.lost)break}return n}function _c(t){let e={telling:[],prose:[],
records:[]};for(let r of t){let s=Qs(r.speaker),i=s.some(l=>l.marks)||/alert|status/.test(ti(s)),a=r.speaker.inControl||s.some(({element:l})=>h(l,Zs));i?e.telling.
push(r):(r.age!=="untouched"||!a)&&e[a?"records":"prose"].push(r)}let o=(r,s)=>r.length>s?[...r.slice(0,s-50),...r.slice(-50)]:r,n=new Set([...o(e.telling,we.telling),
...o(e.prose,we.prose),...o(e.records,we.records)]);return t.filter(r=>n.has(r)&&M(r.speaker.element))}function oi(t,e){let o=new Fn(new RegExp(t,"i")),n=c(document,
"documentElement");n&&o.read(n);let{blocks:r,changes:s}=o,i=o.fields.slice(0,we.fields).filter(({element:f})=>M(f)),a=new Map,l=new Map;for(let f of i){let{element:p}=f,
u=Fc(f),m=p.form??null;u.value&&h(p,":disabled,[readonly]")&&r.push({text:_(u.value),speaker:f,age:s?"uncovered":"drawn",isOutput:!0}),a.set(m,[...a.get(m)??[],
u]);for(let x of["aria-errormessage","aria-describedby"].flatMap(b=>pt(p,b)))l.set(x,p)}return{url:location.href,isNewDocument:!s,messages:_c(r).filter(({speaker:f})=>s||
!en(f.element)).map(f=>Hc(f,l)),forms:[...a.values()],textLength:r.reduce((f,p)=>f+p.text.length,0),lost:s?Pc(e,r):[],busy:s?[...s.elements].some(On):!1}}var Dc=100,ri=["click","dblclick","mousedown","mouseup","pointerdown","pointerup"],lo={form:null,at:0};function ni(t,e){Reflect.get(globalThis,"tabwardenTell")?.(
JSON.stringify({pressed:t,facts:ao(e)}))}var $c=(t,e)=>lo.form===t&&e.timeStamp-lo.at<Dc;function Wc(t){let[e]=t.composedPath();if(!(!Object.hasOwn(globalThis,"\
tabwardenTell")||!(e instanceof Element))){if(ri.includes(t.type)){let o=e.closest("button, input");t.type==="click"&&o&&/^(submit|image)$/.test(o.type)&&(lo={form:o.
form,at:t.timeStamp}),t.isTrusted||ni(!0,e)}else if(e instanceof HTMLFormElement&&!$c(e,t)){let o=t instanceof SubmitEvent?t.submitter:null;lo={form:e,at:t.timeStamp},
ni(o!==null,o??e)}}}function si(){let t=()=>[...ri,"submit","formdata"].forEach(e=>addEventListener(e,Wc,!0));t(),new MutationObserver(t).observe(document,{childList:!0})}var Bc=/^(https?|about|blob|data|file|javascript|ws)s?:/i,co=[];function ii(t,e){!/^[a-z][\w+.-]*:/i.test(e)||Bc.test(e)||t.defaultPrevented||(t.preventDefault(),
co.length<3&&co.push(e.slice(0,300)))}function ai(){Reflect.get(globalThis,"navigation")?.addEventListener("navigate",t=>ii(t,t.destination.url)),addEventListener(
"click",t=>{let e=t.composedPath().find(o=>o instanceof HTMLAnchorElement);e?.target&&ii(t,e.href)})}function li(){let t=co;return co=[],t}var ci=300,Uc=600,jc=/^(class|style|hidden|open|data-.*)$/,qc=/^(?:[\s.,:/|()%~+-]*\d(?: ?(?:ms|s|sec|m|min|h|[kmg]i?b)\b)?)+[\s.)%]*$/i,fo=t=>t.replace(/\d+(?:[.,:]\d+)*/g,
"0"),uo=t=>X(t)&&M(t),po=t=>_(gt(t)),mo=class{shown=new Map;looks=0;constructor(e){this.before=e}note(e){if(this.looks>ci)return;let o=new Set;for(let{type:n,target:r,
addedNodes:s,attributeName:i}of e)if(!(n==="attributes"&&!jc.test(i??"")))for(let a of n==="childList"?s:[r])o.add(O(a)?a:y(a));for(let n of o){if(!n||++this.looks>
ci||L(n).length>Uc||h(n,"html,body,script,style,:read-write")||c(n,"querySelectorAll")("a,button,input").length>3||!uo(n)||c(n,"querySelector")("[contenteditabl\
e]:read-write"))continue;let s=po(n);s&&!qc.test(s)&&!this.shown.has(s)&&this.shown.set(s,n)}}gone(){let e=[...this.shown].filter(([i,a])=>!uo(a)||!po(a).includes(
i)),o=c(document,"documentElement");if(e.length===0||!o)return[];let n=po(o),r=this.before.map(i=>i[3]).join("").replaceAll(" ",""),s=e.filter(([i,a])=>!uo(a)||
fo(po(a))!==fo(i)).filter(([i,a])=>!n.includes(i)||X(a)&&!uo(a)).map(([i])=>i).filter(i=>!r.includes(i.replaceAll(" ","")));return s.filter(i=>!s.some(a=>a!==i&&
a.includes(i))).filter((i,a,l)=>l.findLastIndex(f=>fo(f)===fo(i))===a).slice(0,5).map(i=>D(i,200))}};var fi=1e3,Vc=4,Yc=/^(opacity|visibility|display|transform|translate|scale|(max)?(height|width)|top|left|right|bottom|margin|grid|clip)/i,Bt=null,ho=()=>W().flatMap(
t=>c(t,"getAnimations")()).filter(t=>t.playState==="running");function Gc({effect:t,timeline:e}){return!(t instanceof KeyframeEffect)||!(e instanceof DocumentTimeline)||
!(Number(t.getComputedTiming().endTime)<=fi)?!1:t.getKeyframes().some(o=>Object.keys(o).some(n=>Yc.test(n)))}function zc({effect:t}){let{target:e,pseudoElement:o}=t;
return!e||o?!1:/\S/.test(c(e,"textContent"))||c(e,"querySelector")("a,button,input,img,slot")!==null}function Kc({downloadRequest:t}){Bt&&t!==null&&(Bt.downloads=
!0)}function Xc({target:t,isTrusted:e}){e&&Bt?.invalid.add(t)}function Jc(t){let e=[...t?.invalid??[]].filter(o=>o.isConnected&&o.validationMessage);return e.some(
o=>o===U())?e.slice(0,5).map(o=>({field:I(o),message:o.validationMessage})):[]}function ui(t){let e={sightings:new mo(t),earlier:new Set(ho()),restyled:new Map,
invalid:new Set,downloads:!1,changes:0,restyles:0,firstRestyle:0,scrollY};Mr(),Reflect.get(globalThis,"navigation")?.addEventListener("navigate",Kc);for(let o of W())
c(o,"addEventListener")("invalid",Xc,!0);return Xo(o=>{e.changes++;for(let{attributeName:n,target:r}of o)n==="style"&&(e.restyled.has(r)||e.restyled.set(r,!Ne(r)),
e.restyled.get(r)&&(e.restyles++,e.firstRestyle||=performance.now()));e.sightings.note(o)}),Bt=e,vt("watch"),null}function di(){return Bt=null,Xo(null),vt("unwa\
tch"),null}async function Zc(t){if(!t.restyles||performance.now()-t.firstRestyle>fi)return!1;let e=t.restyles;for(let o=0;o<3&&t.restyles===e;o++)await Promise.
all([st(),Dt(15)]);return t.restyles!==e}async function pi(t,e){let o=performance.now()+t,n=Bt;(e||n&&n.scrollY!==scrollY||!vt("status"))&&await st();let r,s=0;
do{let i=n?.changes;if(await $t(),await Promise.all([$t(),Dt(0)]),!n||n!==Bt)break;let a=vt("status");if(r=a?.pending||ho().some(l=>!n.earlier.has(l)&&Gc(l)&&zc(
l)),r?await Dt(Vc):a?.ticking&&(r=await Zc(n)),!r&&(n.changes===i||++s>10))break}while(performance.now()<o);return dt(),{busy:!!r,transient:n?.sightings.gone()??
[],invalid:Jc(n),sends:Xe(),copied:us(),appLinks:li(),downloads:n?.downloads??!1}}var mi=t=>tt(t)!==null||/^i?frame$/.test(w(t));function Pn(t){for(let e of v(document))if(tt(e)===t)return e;return null}function _n(t){let e=new DOMMatrix;for(let l=t;l;l=
y(l)){let{transform:f,rotate:p,scale:u,zoom:m}=getComputedStyle(l),[x,b=x]=u==="none"?[1]:u.split(" ").map(Number),A=new DOMMatrix().rotate(/^\S+deg$/.test(p)?parseFloat(
p):0).scale(x,b).scale(Number(m)||1).multiply(new DOMMatrix(f));e=new DOMMatrix([A.a,A.b,A.c,A.d,0,0]).multiply(e)}let o=g(t),{offsetWidth:n,offsetHeight:r,clientLeft:s,
clientTop:i}=t,a=getComputedStyle(t);return new DOMMatrix().translate(o.x+o.width/2,o.y+o.height/2).multiply(e).translate(s+parseFloat(a.paddingLeft)-n/2,i+parseFloat(
a.paddingTop)-r/2)}function hi(t,e){if(!mi(t))return I(t);let{x:o,y:n}=_n(t).inverse().transformPoint({x:e.x,y:e.y});return{...I(t),frame:{id:tt(t),x:o||0,y:n||
0}}}var gi=t=>mi(t)?{...I(t),frame:{id:tt(t)}}:I(t);var Qc=5,tf=80;function bi(t){let e=[];for(let o=y(t);o&&w(o)!=="body"&&e.length<Qc;o=y(o))e.push(o);return e}function Dn(t){let e=bi(t).filter(i=>!Jt(i)&&M(i)),
o=i=>i!==t&&Gt.has(k(i))&&M(i)&&d(i,"aria-hidden")!=="true",n=2*Math.max(g(t).height,20),r=(i,a)=>g(i).height<=n||a===0&&(Jt(t)||!M(t)),s=e.findIndex((i,a)=>!r(
i,a)||[...v(i)].some(o));return e.slice(0,s<0?3:Math.min(s,3))}function xi(t){let e=t instanceof HTMLInputElement?Dn(t).findLast(o=>!o.querySelector("label")):t;
return e instanceof HTMLElement?c(e,"innerText").slice(0,1e3):""}function wi(t){if(k(t)!=="slider"||t instanceof HTMLInputElement)return null;let[e,o,n]=[["now",
NaN],["min",0],["max",100]].map(([p,u])=>Number(d(t,`aria-value${p}`)??u));if(![e,o,n].every(Number.isFinite))return null;let r=d(t,"aria-orientation")==="verti\
cal",s=p=>g(p)[r?"height":"width"],a=g(t).width<3*g(t).height&&g(t).height<3*g(t).width?bi(t).find(p=>s(p)>3*s(t)):void 0,l=a?s(a):0,f=getComputedStyle(t).direction===
"rtl"?-l:l;return{now:e,min:o,max:n,travel:r?{x:0,y:-l}:{x:f,y:0}}}var yi=t=>t.maxLength===1||t.size===1||t.autocomplete==="one-time-code";function Si(t){let e=l=>l instanceof
HTMLInputElement&&/^(text|tel|number|password)$/.test(l.type)&&l.value.length<=1&&g(l).width<=tf&&!Jt(l);if(!e(t))return[];let o=l=>[...v(l)].filter(f=>nt.has(k(
f))&&C(f)),n=0,r=S(y(t),l=>++n>3||o(l).filter(e).length>=3),s=r&&n<=3?o(r):[],i=s.slice(Math.max(s.indexOf(t),0)),a=i.findIndex(l=>!e(l));return a<0?i:i.slice(0,
a)}var Ei=[.5,.25,.75,.06,.94],ef=["center","end","start"],Ti,$n=()=>Ti?.deref()??null,It=t=>S(t,e=>nt.has(k(e))||/^(label|i?frame)$/.test(w(e)));function Wn(t,e=0){
let o=(t instanceof HTMLAreaElement?[$e(t)]:[...Bo(t)]).filter($);return o.length>0||e>8?o:G(t).slice(0,20).flatMap(n=>{if(O(n))return Wn(n,e+1);let r=new Range;
return r.selectNode(n),[...r.getClientRects()].filter($)})}function*of(t){let e=Wn(t).map(o=>{let[n,r]=[Math.max(o.left,0),Math.max(o.top,0)],[s,i]=[Math.min(o.
right,innerWidth),Math.min(o.bottom,innerHeight)];return new DOMRect(n,r,s-n,i-r)}).filter($).slice(0,4);for(let o of Ei)for(let n of Ei)for(let r of e)yield{x:r.
x+r.width*n,y:r.y+r.height*o}}var nf=(t,e)=>/\S/.test(L(t))&&L(t).trim()===L(e).trim();function Oi(t,e,o){let n={},r=Z(e);for(let s of o){let i=J(s.x,s.y);if(!i)
continue;let a=[e,t,...r].find(f=>E(f,i));if(!a&&k(i)==="file"&&Number(getComputedStyle(i).opacity)<.1)return{landing:{...s,element:i}};if(!a){n.cover??=i;continue}
let l=It(i);if(!l||l===e||E(l,a))return{landing:{...s,element:i}};if(a===e&&nf(l,e))return{landing:{...s,element:i}};a===e&&(n.nested??={...s,element:i})}return n}
function rf(t){let e=new Set(ho().map(({effect:o})=>o?.target));return S(t,o=>e.has(o)||Ne(o))||vt("status")?.framing}async function sf(t){if(!rf(t))return!1;let e=g(
t);for(let o=0;o<2;o++){await st();let n=g(t),r=[n.left-e.left,n.top-e.top,n.right-e.right,n.bottom-e.bottom];if(Math.abs(r[0]+r[2])+Math.abs(r[1]+r[3])>1)return!0}
return!1}function af(t,e){let o,n=t;for(let l=t;l&&!E(l,e);l=y(l))k(l).endsWith("dialog")&&(o??=l),/fixed|absolute|sticky/.test(getComputedStyle(l).position)&&(n=
l);let r=l=>k(l).endsWith("dialog")&&M(l)&&!E(l,e),s=l=>[...v(l)].filter(f=>(nt.has(k(f))||ot(f))&&M(f));if(o??=[...v(n)].find(r),!o&&(E(t,e)||s(n).length===0)){
let l=g(n);(l.width*l.height>innerWidth*innerHeight/2||E(t,e))&&(o=[...v(document)].findLast(r))}let i=o??n,a=E(i,e)?[]:s(i).slice(0,5);return{state:"covered",by:I(
i),controls:a.map(I)}}async function ki(t,e,o,n){if(await sf(t))return{state:"moving"};let r=g(t),s=Oi(t,e,o()),i=r.height<=innerHeight&&r.width<=innerWidth,a={
x:r.x+r.width/2,y:r.y+r.height/2},l=a.x<0||a.y<0||a.x>=innerWidth||a.y>=innerHeight;i&&l&&$(r)&&(s={});for(let m of ef){if(s.landing||s.nested)break;n(m);let x=Oi(
t,e,o());s={...x,cover:s.cover&&!E(s.cover,t)&&m!=="center"?s.cover:x.cover}}let f=s.landing??s.nested;if(!f)return s.cover?af(s.cover,e):{state:"outside"};let p=g(
t);Ti=new WeakRef(f.element);let u=p.x!==r.x||p.y!==r.y;return{state:"ready",x:f.x,y:f.y,hit:j(f.element),scrolled:u}}function lf(t){if(!/^(textbox|searchbox|combobox|slider)$/.
test(k(t))||!C(t))return[];let e=_t(t);if(e)return[e];let o=y(t),n=o&&Lt(getComputedStyle(o))?y(o):o;return M(t)||n&&M(n)?Dn(t):[]}function Li(t){let e=n=>M(n)&&
$(g(n))&&g(n).right+scrollX>0&&g(n).bottom+scrollY>0,o=S(y(t),e);return o&&!/^(html|body)$/.test(w(o))?I(o):null}async function vi(t,e){let o=s=>M(s)&&Wn(s).length>
0,n=[t,...Z(t),...lf(t)].filter(o);if(k(t)==="combobox"&&n.sort((s,i)=>+(w(s)==="label")-+(w(i)==="label")),n.length===0)return{state:"hidden"};if(!e&&mt(t))return{
state:"disabled"};let r;for(let s of n){let a=await ki(s,t,()=>of(s),l=>Rt(cf(s),l));if(a.state==="ready"||a.state==="moving")return a;r??=a}return r??{state:"h\
idden"}}function cf(t){let e=o=>Bo(o).length>0;if(e(t))return t;for(let o of v(t))if(e(o))return o;return S(t,e)??t}async function Mi(t,{x:e,y:o}){if(!t||!C(t))
return{state:"hidden"};let n=()=>{let r=_n(t).transformPoint({x:e,y:o});return[{x:r.x,y:r.y}]};return ki(t,t,n,r=>{Rt(t,r);let[s]=n();c(document,"elementFromPoi\
nt")(s.x,s.y)||scrollBy({left:s.x-innerWidth/2,top:s.y-innerHeight/2,behavior:"instant"})})}var Ii=(t,e,o)=>!c(t,"dispatchEvent")(new ClipboardEvent(e,{clipboardData:o,bubbles:!0,cancelable:!0,composed:!0}));function Ci(t,e){for(let o of["keydown","key\
up"])c(t,"dispatchEvent")(new KeyboardEvent(o,{...e,bubbles:!0,cancelable:!0,composed:!0}));return $t()}function Ai(t,e){let o=new DataTransfer;return o.setData(
"text/plain",e),Ii(t,"paste",o)}async function Ni(t){c(t,"focus")({preventScroll:!0}),await Ci(t,{key:"a",code:"KeyA",keyCode:65,[/Mac/.test(navigator.platform)?
"metaKey":"ctrlKey"]:!0});let e=new DataTransfer;Ii(t,"copy",e);let o=e.types.includes("text/plain")?e.getData("text/plain"):t instanceof HTMLTextAreaElement?t.
value:null;return await Ci(t,{key:"ArrowRight",code:"ArrowRight",keyCode:39}),o}var Bn,Ri=()=>Bn=Object.assign(c(document,"createElement")("input"),{type:"file",multiple:!0});async function Hi(t){let e=new DataTransfer;for(let f of Bn?.files??
[])e.items.add(f);Bn=void 0;let{x:o,y:n,width:r,height:s}=g(t),i={dataTransfer:e,clientX:o+r/2,clientY:n+s/2,bubbles:!0,cancelable:!0,composed:!0},a=f=>!c(t,"di\
spatchEvent")(new DragEvent(f,i));a("dragenter"),await st();let l=a("dragover");return a(l?"drop":"dragleave")&&l}var jn;function Et(t){if(de(t))return"code";if(t instanceof HTMLTextAreaElement)return"multiline";if(t instanceof HTMLSelectElement)return"select";if(t instanceof
HTMLInputElement){let{type:o}=t;return o==="checkbox"||o==="radio"||o==="file"?o:/^(date|time|datetime-local|month|week|range|color)$/.test(o)?"value":/^(button|submit|reset|image|hidden)$/.
test(o)?"other":"text"}if(B(t))return"editable";let e=k(t);return/checkbox|switch/.test(e)?"checkbox":/radio$/.test(e)?"radio":"other"}var Un=t=>/^(combobox|listbox|slider|spinbutton)$/.
test(k(t));function ff(t){let e=d(t,"id"),n=(e?[...c(P(t),"querySelectorAll")(`[aria-labelledby~="${CSS.escape(e)}"]`)]:[]).filter(r=>(Et(r)!=="other"||Un(r))&&
k(r)!=="listbox");return n.length===1?n[0]:null}function uf(t){if(Et(t)!=="other")return t;let e=S(t,l=>B(l)||h(l,"label,select,a[href],button"));if(e&&Et(e)!==
"other")return e;if(h(t,"html,body"))return t;let o=e instanceof HTMLLabelElement&&e.control||t;if(Et(o)!=="other")return o;let n=[...v(o)],r=n.filter(l=>Et(l)!==
"other"),s=r.filter(l=>C(l)&&d(l,"aria-hidden")!=="true"),i=Un(o)?[o]:n.filter(l=>Un(l)&&C(l)),a=[s,i,r.filter(l=>/checkbox|radio|file/.test(Et(l)))].find(l=>l.
length>0)??[];return a.length===1?a[0]:ff(e instanceof HTMLLabelElement?e:t)??df(o)??o}function df(t){let{x:e,y:o,width:n,height:r}=g(t),s=J(e+n/2,o+r/2);return s&&
Et(s)==="file"?s:null}function Fi(t){let e=r=>h(r,"[role=combobox],[role=listbox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]"),o=0,
n=S(t,r=>e(r)||++o>2);return n!==null&&e(n)&&!S(t,r=>k(r)==="search")}var pf=t=>t instanceof HTMLInputElement?t.list?.options:t instanceof HTMLSelectElement?t.options:
null;function Pi(t){let e=uf(t),o=I(e),n=Et(e),r=f=>d(e,f)!==null,s=n==="text"?Si(e):[],i=n==="text"?Fi(e):/^(combobox|listbox)$/.test(o.role),a=ht(e,n==="edita\
ble"?"textbox":o.role),l=n!=="other"&&F(e);return l&&Kt(a),{...o,kind:n,type:e instanceof HTMLInputElement?e.type:"",value:/^(grid)?cell$/.test(o.role)?L(e):a,boxes:s.
every(yi)?s.map(j):[],row:s.map(f=>f.value).join(""),chosen:i&&n!=="select"?xi(e):null,expanded:d(e,"aria-expanded")==="true",range:wi(e),secret:l,facts:n==="te\
xt"?Ln(e):null,checked:ct(e)?e.checked:d(e,"aria-checked")==="true",disabled:mt(e),readonly:r("readonly")||d(e,"aria-readonly")==="true",multiple:r("multiple")||
d(e,"aria-multiselectable")==="true",options:[...pf(e)??[]].map(f=>({value:f.value,label:f.label,selected:f.selected,disabled:f.matches(":disabled")}))}}function _i(t,e){
let o=U()===t;c(t,"focus")?.(),!o&&h(t,"html,body")&&!B(t)&&U()?.blur();let n=E(t,U()),r=(t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement)&&t.selectionEnd===
0;return!n||!e||o&&(e==="end"||e==="onward"&&!r)?{focused:n}:_t(t)?{focused:n}:(t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?(t.select(),e!==
"all"&&getSelection()?.modify("move","forward","documentboundary")):B(t)&&(getSelection()?.selectAllChildren(t),e!=="all"&&getSelection()?.modify("move","forwar\
d","documentboundary")),{focused:n})}function Di(t){let e=U();return!e||h(e,"html,body")||(Et(e)==="text"&&!Fi(e)&&c(e,"dispatchEvent")(new KeyboardEvent("keydo\
wn",{key:"Tab",code:"Tab",keyCode:9,bubbles:!0,composed:!0})),c(e,"blur")(),jn=new WeakRef(E(t,e)?e:t)),null}function $i(){let t=U();return(!t||h(t,"html,body"))&&
jn?.deref()?.focus({preventScroll:!0}),U()}function Wi(){jn=void 0}function Bi(t){t.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),t.dispatchEvent(new Event(
"change",{bubbles:!0}))}function Ui(t,e){if(!(t instanceof HTMLInputElement)||Et(t)!=="value")return!1;if(t.type==="color"){if(!/^#[\da-f]{6}$/i.test(e))return!1}else if(t.
type==="range"){if(!/^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(e))return!1}else{let o=c(document,"createElement")("input");if(o.type=t.type,o.value=e,e&&!o.value)return!1}
return t.value=e,Bi(t),!0}function ji(t,e){if(!(t instanceof HTMLSelectElement))return null;if(t.multiple)for(let o of t.options)o.selected=e.includes(o.index);else
t.selectedIndex=e[0]??-1;return Bi(t),null}function qi(t){let e=s=>[...pt(s,"aria-controls"),...pt(s,"aria-owns")],o=0,n=S(t,s=>e(s).length>0||++o>2);return(n?e(n):[]).filter(C).map(s=>S(s,i=>$(g(i)))).flatMap(
s=>s&&!E(s,t)?He(s):[])}function Vi(t){let[e]=(c(t,"innerText")??"").trim().split(`
`),o=s=>parseFloat(getComputedStyle(s).fontSize),n=[...v(t)].find(s=>o(s)<o(t)&&/\S/.test(L(s))),r=n?L(n).trim():"";return _(r&&e.trimEnd().endsWith(r)?e.trimEnd().
slice(0,-r.length):e)}var qn;async function Yi(t){let e=r=>r.scrollHeight>r.clientHeight+4&&getComputedStyle(r).overflowY!=="visible",o=t?S(t,r=>r!==t&&e(r)):qn?.
deref();if(qn=o&&!o.matches("html,body")?new WeakRef(o):void 0,!o||!qn)return!1;let n=o.scrollTop;return o.scrollTo({top:t?0:n+o.clientHeight,behavior:"instant"}),
await st(),await st(),!!t||o.scrollTop>n}var mf=45e3,hf=["pointerdown","mousedown","pointerup","mouseup","click","auxclick","dblclick","contextmenu","drop"],gf=["keydown","keypress","keyup","beforeinpu\
t","textInput","paste"],Yn=/^(Shift|Control|Alt|AltGraph|Meta)$/,Ut=null,Vn=t=>t instanceof HTMLInputElement||t instanceof HTMLButtonElement?t.form:null,ee=t=>B(
t)||t instanceof HTMLTextAreaElement||t instanceof HTMLInputElement&&!/^(button|submit|reset|image|checkbox|radio)$/.test(t.type);function Gn(t){let e=Vn(t),o=[
"type","href","formaction","formmethod","form","for","name"];return JSON.stringify([ee(t)?"":Pt(t),o.map(n=>d(t,n)),e&&[d(e,"action"),d(e,"method")]])}function bf(t){
let e=Vn(t);return[...e?c(P(e),"querySelectorAll")("button,input"):[]].find(n=>Vn(n)===e&&/^(submit|image)$/.test(n.type))}var xf=t=>It(t)??S(t,ot);function wf(t){
let[e]=t.composedPath();if(!(e instanceof Node)||!O(e))return c(document,"documentElement");if(at(e)?.mode!=="closed")return e;let n=t instanceof MouseEvent&&Ut?.
input==="pointer"?J(t.clientX,t.clientY):U();return n&&E(e,n)?n:e}var jt=(t,e)=>t.judged.get(e)===Gn(e);function yf(t,e,o,n){let r=t.delivered===0;if(!(o instanceof
MouseEvent))return Yn.test(o.key)||!r;if(!t.strict&&!r)return!0;let s=It(n),i=E(e,n)||s!==null&&t.judged.has(s);if(!t.strict)return i;if(s&&t.judged.has(s))return jt(
t,s);if(!r&&o.type!=="pointerdown"&&ee(n))return!0;if(i)return!s&&jt(t,e);if(r)return!1;let a=xf(n);return o.type!=="pointerdown"&&(!a||t.around.has(a))?!0:!c(e,
"isConnected")&&[...t.judged.values()].includes(Gn(a??n))}function Sf(t,e,o,n){if(o instanceof MouseEvent)return o.type!=="click"&&o.type!=="contextmenu"?!1:!t.
strict||n instanceof HTMLInputElement&&n.type==="radio"?!0:jt(t,n);if(o instanceof KeyboardEvent&&(Yn.test(o.key)||o.type==="keyup"))return!0;let r=U()??n;return!(r===
e||B(e)&&E(e,r)&&!ee(r))||ee(e)&&zt(e)&&!t.secret?!1:!t.strict||jt(t,e)}function Ef(t,e,o,n){if(!(o instanceof MouseEvent))return!0;if(o.type==="click"){let i=It(
n);return!i||t.around.has(i)||jt(t,i)}let r=J(o.clientX,o.clientY)??n,s=It(r);return s?jt(t,s):t.delivered>0&&o.type!=="drop"?!0:E(e,r)?jt(t,e):c(e,"isConnected")&&
!ee(r)}function Of(t,e){let o=s=>/^(listbox|menu)$/.test(k(s)),[n,r]=[S(e,o),[...t.around].find(o)];return n?!t.around.has(n):r!==void 0&&!C(r)}function Tf(t,e){
if(t.input!=="keys")e.type===(t.input==="pointer"?"pointerdown":"pointerup")&&t.delivered++;else if(e instanceof KeyboardEvent){if(Yn.test(e.key))return;e.type===
"keydown"&&t.delivered++,t.inStroke=e.type!=="keyup",t.strokeTypes=e.key!=="Enter"}else e.type==="beforeinput"&&!t.inStroke&&t.delivered++}function kf(t){let e=Ut;
if(e?.input==="release"&&!e.target&&t.type!=="drop"&&t.type!=="click"||!e||!t.isTrusted||performance.now()>e.lapsesAt)return;let o=!1;try{if(!e.tripped){Be();let n=wf(
t),r={pointer:yf,release:Ef,keys:Sf}[e.input];if(o=e.target!==null&&r(e,e.target,t,n),o)return Tf(e,t);let s=e.input==="keys"&&!(t instanceof MouseEvent);if(e.input===
"pointer"&&e.delivered>0&&Of(e,n))return;e.strayedTo=I((s?U():It(n))??n),s&&e.inStroke&&e.strokeTypes&&e.delivered--}}finally{o||(e.tripped=!0,t.preventDefault(),
t.stopImmediatePropagation())}}function zn(){for(let t of[...hf,...gf])addEventListener(t,kf,!0)}function Gi(t,e,o){zn();let n=[],r=new Set;if(t){let s=e==="poi\
nter"&&E(t,$n())?$n():null,i=[It(t),It(s)];n.push(t,...i,...Z(t),e==="keys"?bf(t):null);for(let a of i)a&&n.push(a instanceof HTMLLabelElement?a.control:null);for(let a=y(
t);a;a=y(a))r.add(a)}return Ut={target:t,input:e,strict:o,judged:new Map(n.flatMap(s=>s?[[s,o?Gn(s):""]]:[])),around:r,secret:t!==null&&ee(t)&&zt(t),lapsesAt:performance.
now()+mf,delivered:0,inStroke:!1,strokeTypes:!1,tripped:!1,strayedTo:null},null}function zi(){let{delivered:t=0,strayedTo:e=null}=Ut??{},o=!!(Ut?.target&&!/^(i?frame|embed|object)$/.
test(w(Ut.target)));return Ut=null,{delivered:t,strayedTo:e,wasWatching:o}}var Ki=new WeakMap,go;function Xi(t,e,o,n){let r=Ki.get(t);return(r?.outer!==e||r.floats!==o||r.clips!==n)&&Ki.set(t,r={element:t,outer:e,floats:o,clips:n,anchor:o?
t:e?.anchor}),r}var Kn=t=>c(t,"scrollHeight")-c(t,"clientHeight")>4||c(t,"scrollWidth")-c(t,"clientWidth")>4;function Xn(t){let{width:e,height:o}=g(t);return`${e<=
1} ${o<=1} ${Kn(t)}`}var ye=(t,e)=>t.bottom>e.top&&t.top<e.bottom&&t.right>e.left&&t.left<e.right;function Lf([t,e],o){return(go??=new Range).selectNodeContents(
t),ye(go.getBoundingClientRect(),o)?!0:e===t||P(e)!==P(t)?!1:(go.setEndAfter(e),ye(go.getBoundingClientRect(),o))}function vf({drawn:t,run:e},o){if(e)return Lf(
e,o)?"inside":"near";let n=t instanceof HTMLAreaElement?$e(t):g(t);if(ye(n,o))return"inside";let r=()=>n.bottom<=o.top&&n.top+c(t,"scrollHeight")<=o.top;return $(
n)&&(n.top>=o.bottom+innerHeight||r())?"far":"near"}function Ji(t,e){let o={left:0,top:0,right:innerWidth,bottom:innerHeight},n=new Map([[null,o]]);function r(a){
if(a&&!n.has(a)){let l=a.floats==="fixed"?o:r(a.outer)??(a.floats?o:null);n.set(a,l&&a.clips?V(l,g(a.element)):l)}return n.get(a)??null}let s=new Set,i=[];for(let a=0;a<
t.length;a++){let l=t[a],f=r(l.place),p=f?vf(l,f):"far",[u]=e[a];for(i[u]=a;p==="inside"&&u>=0&&!s.has(i[u]);)s.add(i[u--]);p==="far"&&!l.holdsFloating&&(a+=l.size)}
return[...s]}var Zi="[role=dialog],[role=alertdialog]";function Mf(t){return[.02,.98].every(e=>[.02,.98].every(o=>{let n=S(J(innerWidth*e,innerHeight*o),r=>getComputedStyle(
r).position==="fixed");return!n||g(n).width<.95*innerWidth||g(n).height<.95*innerHeight?!1:L(n).trim()===(E(n,t)?L(t).trim():"")}))}function Qi(){for(let t of["\
dialog:modal","[aria-modal=true]",Zi]){let n=W().flatMap(s=>kt(s,t)).filter(s=>M(s)&&!c(s,"closest")("[aria-hidden=true],[inert]")).filter(s=>c(s,"checkVisibili\
ty")({opacityProperty:!0})&&ye(g(s),new DOMRect(0,0,innerWidth,innerHeight))),r=n.findLast(s=>h(s,":focus-within"))??n.at(-1);if(r&&(t!==Zi||Mf(r)))return r}return null}var ta="td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]",Jn="th,thead td,[role=rowheader],[role=columnheader]",Zn="tr,[role=row]",Cf="tab\
le,[role=table],[role=grid],[role=treegrid]",ea="input,select,textarea,[role=checkbox],[role=radio],[role=switch]",If=4,bo=(t,e)=>S(t,o=>h(o,e)),oa=t=>G(t).filter(
O).filter(e=>h(e,ta)),Se=t=>D(_(L(t)).replace(/\s*:$/,""),60);function na(t){let e=bo(t,Cf),o=[],n=e&&c(e,"querySelector")(Zn);for(;n&&n!==t&&o.length<If;n=c(n,
"nextElementSibling"))o.push(n);return o}function Af(t,e){let{left:o,width:n}=g(t),r=i=>g(i).left<=o+n/2&&o+n/2<g(i).right,s=[];for(let i of na(e)){let a=oa(i);
if(a.some(f=>!h(f,Jn)&&c(f,"querySelector")(ea)))break;let l=a.length>1&&a.find(f=>h(f,Jn)&&r(f));l&&s.push(Se(l))}return s.join(" ").trim()}function ra(t){let e=bo(
t,ta),o=bo(e,Zn);if(!e||!o||Se(e))return"";let n=Af(e,o);if(!n)return"";let r=oa(o),s=r.slice(0,r.indexOf(e)).filter(a=>!c(a,"querySelector")(ea)&&Se(a)),i=s.findLast(
a=>h(a,Jn))??s.find(a=>/\p{L}/u.test(Se(a)))??s[0];return i?`${Se(i)}, ${n}`:""}function sa(t){let e=bo(t,Zn);return e?[e,...na(e)]:[]}var At=1,Qn=4,xo=8,Nf=120,Rf=H("iframe canvas cell gridcell columnheader rowheader progressbar meter"),ne=(t,e,o,n,r)=>({element:t,role:e,name:o,flags:n,details:void 0,
children:[],holdsUsable:!1,size:0,doubtful:!1,place:r,holdsFloating:!1,drawn:t,run:null,line:null,at:0});function tr(t,e){let{element:o,role:n}=t,r=Xr(o,n,(t.flags&
At)!==0);e&&r.push(e);let s={};if(r.length>0&&(s.states=r.join(" ")),n==="link"){let i=d(o,"href");i&&(s.url=i)}else{let i=ht(o,n);i&&(s.value=i),(i||Gt.has(n))&&
F(o)&&(t.flags|=xo),t.flags&xo&&Kt(i),n==="combobox"&&o instanceof HTMLSelectElement?s.options=[...o.options].filter(a=>!a.hidden).map(a=>a.label):o instanceof HTMLInputElement&&
o.list&&(s.options=[...o.list.options].map(a=>a.value))}Object.keys(s).length>0&&(t.details=s)}function oe(t,e){t.children.push(e),t.size+=e.size+1,t.holdsUsable||=
e.holdsUsable||(e.flags&At)!==0,t.holdsFloating||=e.holdsFloating||e.place?.anchor!==t.place?.anchor}function aa(t){let e=[];for(let o of t.children){let n=/^(text|img|paragraph|)$/.
test(o.role)?aa(o):null;if(!n)return null;e.push(o.name,...n)}return e.filter(Boolean)}function Hf({element:t,children:e}){let o=e.map(n=>`${w(n.element)} ${d(n.
element,"class")}`);return e.length>1&&new Set(o).size===1&&e.every(n=>n.element!==t)}var ia=({role:t})=>t==="listitem"||t==="row";function Ff(t){let e=t.doubtful&&
t.children.some(ia);if(t.doubtful&&(t.holdsUsable||t.size>4||e)&&(t.flags&=~At,e&&!t.holdsUsable&&ot(t.element)&&(t.children=t.children.map(n=>ia(n)?{...n,flags:n.
flags|At,line:null}:n),t.holdsUsable=!0),t.role==="clickable"&&(t.role=t.name||t.details?.states?"group":"")),t.role!=="clickable"||t.name||t.holdsUsable||t.size>
6||t.doubtful&&Hf(t))return;let o=aa(t)?.join(" ");!o||o.length>Nf||(t.name=o,t.children=[],t.size=0)}function er(t,e){if(e.flags&At&&Ff(e),e.name&&e.children.length>
0){let r=e.children.length;e.children=e.children.filter(s=>s.role!=="text"||s.name!==e.name),e.size-=r-e.children.length}let{role:o,children:n}=e;if(o==="iframe"){
let r=tt(e.element);r&&(e.details={...e.details,frame:r})}if(e.flags&At){!e.name&&/^(checkbox|radio|switch)$/.test(o)&&(e.name=ra(e.element));let s=!/[\p{L}\p{N}]/u.
test(e.name)&&(n.length===0||o==="listbox")&&qe(e.element);s&&(e.details={...e.details,hint:s})}else if(o===""&&n.length<2){n.length===1&&oe(t,n[0]);return}else if(n.
length===0&&!e.name&&!Rf.has(o))return;oe(t,e)}var wo=1e5,or="\u2028",yo=class{text="";first=null;last=null;depth=0;owner=null;constructor(e){this.stack=e}add(e,o){let n=this.stack.length-1,r=this.stack[n];if(!r.
visible||r.shut||r.muted||(/\S/.test(e)&&(this.first||(this.first=o,this.depth=n),this.owner=this.stack[this.depth],this.last=o),!this.first||this.text.length>wo))
return;let s=e.slice(0,wo+1),i=s.includes(`
`)&&getComputedStyle(r.element).whiteSpaceCollapse!=="collapse";this.text+=i?s.replaceAll(`
`,or):s}addSpace(){this.first&&(this.text+=" ")}leftLevel(){this.depth=Math.min(this.depth,this.stack.length-1)}end(){let{text:e,owner:o,first:n,last:r}=this;if(!o||
!n||!r)return;this.text="",this.first=null;let s=e.length>wo?`${e.slice(0,wo).trimEnd()}\u2026 [text cut]`:e,i=_(s);if(!i)return;let a=ne(o.element,"text",i,o.behind,
o.place);a.run=[n,r],s.trim().includes(or)&&(a.details={lines:s.trimEnd().replace(/\n\s*/g," ").replaceAll(or,`
`)}),oe(o.into,a)}};var Pf=H("head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist"),la=H("input textarea img iframe frame canv\
as video audio progress meter"),ca=[],_f="input:is([type=range],[role=combobox],[aria-haspopup=listbox]):not([aria-hidden=true])",Df=H("listbox menu tooltip ale\
rt alertdialog"),$f=(t,e)=>t.shut===e.shut&&t.muted===e.muted&&t.inControl===e.inControl&&t.cursor===e.cursor&&t.behind===e.behind&&t.place===e.place&&t.isNamed===
e.isNamed,fa=t=>t&&new Map(t.blocks.map(e=>[e.element,e])),Wf=t=>t instanceof HTMLInputElement&&/^(checkbox|radio|file)$/.test(t.type)&&!M(t);function Bf(t){let e=c(
t,"childElementCount")===1?c(t,"firstElementChild"):t;return e&&h(e,_f)?e:null}var So=class{modal=Qi();editors=zr();shownByLabel=new Set;panes=[];entered=0;stack=[];run=new yo(
this.stack);stale;constructor(e){this.top=e}walk(e,o){let{stack:n,top:r}=this;this.stale=e;let s={element:r,marked:!1,children:lt(r),next:0,into:ne(r,"","",0,null),
hasNode:!1,breaks:!0,visible:!0,shut:"",muted:!1,inControl:!1,cursor:getComputedStyle(r).cursor,behind:this.modal?Qn:0,place:null,isNamed:!1,outer:null,blocks:[],
earlier:e?.isAll||e?.trees.has(r)?void 0:fa(o),from:0,nodes:null};for(n.push(s);n.length>0;){let i=n[n.length-1];if(i.next===i.children.length){this.leave(i);continue}
let a=i.children[i.next++],l=Tt(a);l===3?this.run.add(a.data,a):l===1&&!this.reuse(a,i)&&this.enter(a,i)}return s}leave(e){e.breaks&&this.run.end(),this.stack.pop(),
this.run.leftLevel(),e.children=ca,e.earlier=void 0;let{outer:o}=e;!o||!e.breaks||(e.hasNode&&er(o.into,e.into),e.nodes=o.into.children.slice(e.from),o.blocks.push(
e))}reuse(e,o){let n=o.earlier?.get(e);if(!n?.outer||!n.nodes||this.stale?.paths.has(e)||!$f(n.outer,o))return!1;this.run.end();for(let r of n.nodes)oe(o.into,r);
return n.outer=o,o.blocks.push(n),!0}enter(e,o){let n=w(e);if(Pf.has(n))return;if(n==="br"){this.run.addSpace();return}this.entered++;let r=getComputedStyle(e),
s=n==="area"?"inline":r.display,i=gr(e);if(s==="none"||i&&d(e,"aria-hidden")==="true")return;let a=z(s)&&n!=="text",l={element:e,marked:i,children:ca,next:0,into:o.
into,hasNode:!1,breaks:!a&&!s.startsWith("inline"),visible:r.visibility==="visible",shut:o.shut,muted:o.muted,inControl:o.inControl,cursor:r.cursor,behind:e===this.
modal?0:o.behind,place:o.place,isNamed:!1,outer:o,blocks:o.blocks,earlier:o.earlier,from:0,nodes:null};i&&d(e,"inert")!==null&&(l.behind=Qn);let f=a?"":this.applyBox(
l,r,n),p=f==="clipped"||l.shut&&n==="input"?Bf(e):null,u=p??this.editors.get(e);if(u&&l.visible&&!o.shut)return this.addStandIn(u,p?o.element:e,l);if(f==="clipp\
ed")return;l.breaks?this.run.end():a||this.run.addSpace();let m=!la.has(n)&&(a||r.contentVisibility!=="hidden"),x=l.visible&&!l.shut,b=x&&this.nodeFor(l,o,n,f);
b&&(this.run.end(),l.into=b,l.hasNode=l.breaks=!0,l.isNamed=b.name!=="",(b.details?.options||Gt.has(b.role)&&B(e))&&(m=!1)),l.breaks&&(l.from=o.into.children.length,
l.blocks=[],l.earlier=fa(o.earlier?.get(e))),l.earlier&&this.stale?.trees.has(e)&&(l.earlier=void 0),x&&n==="label"?this.enterLabel(e,l):x&&(n==="legend"||n==="\
caption")&&o.isNamed&&(l.muted=!0),this.stack.push(l),m&&(Me(e)&&n!=="slot"&&n!=="details"?this.run.add(L(e),e):l.children=lt(e))}applyBox(e,o,n){let{element:r}=e,
s=o.position,i=s==="absolute"||s==="fixed"?s:"";if(i){if(Lt(o))return"clipped";(s==="fixed"||e.shut==="static")&&(e.shut="")}else e.shut&&s!=="static"&&(e.shut=
"positioned");let a=o.overflow,l=a!=="visible"&&n!=="body",f=l&&!la.has(n);return(i||f)&&(e.place=Xi(r,e.place,i,f)),l?(this.panes.push(r),tn(o,g(r))&&(e.shut=s===
"static"?e.shut||"static":"positioned"),f&&/auto|scroll/.test(a)&&Kn(r)?"scrollable":""):""}nodeFor(e,o,n,r){let{element:s,cursor:i,marked:a}=e,l=n==="body"&&B(
s)?"textbox":k(s,n,a),f=nt.has(l),[p,u]=[f,!1],m=n==="label"&&s.control;if(!f&&!m&&n!=="body"&&l!=="iframe"){let A=i!=="auto"&&/pointer|move|grab|resize/.test(i),
N=a?ot(s):Sr(s);p=A&&(N||i!==o.cursor&&!e.inControl)||a&&d(s,"draggable")==="true";let Y=l==="gridcell"?-1:0;u=!p&&(N||a&&!r&&Number(d(s,"tabindex")??-2)>=Y),e.
inControl&&e.muted&&(p=u=N&&k(e.into.element)==="treeitem")}let x=p||u;if(!x&&e.muted&&l!=="group"&&l!=="menu"&&l!=="iframe"||(!l&&x?l="clickable":!l&&r&&(l="gr\
oup"),!l&&(!e.breaks||n==="body"))||l==="iframe"&&!$(g(s))||n==="area"&&!C(s))return null;Df.has(l)&&this.modal&&w(this.modal)!=="dialog"&&(e.behind=0);let b=ne(
s,l,"",e.behind|(x?At:0),e.place);if(b.doubtful=u,l&&(a||x||l==="heading"||/^(fieldset|table|svg)$/.test(n))){let{name:A,whole:N}=Xt(s,l);b.name=A,e.muted=N,tr(
b,r)}else r&&(b.details={states:r});return f&&l!=="listbox"&&(e.inControl=!0),(l==="group"||l==="menu")&&(e.inControl=e.muted=!1),b}addStandIn(e,o,n){this.run.end();
let r=k(e),s=ne(e,r,Xt(e,r).name,At|n.behind,n.place);s.drawn=o,tr(s,""),er(n.into,s)}enterLabel(e,o){let n=e.control;if(!n)return;let r=Wf(n);r&&!this.shownByLabel.
has(n)&&(this.shownByLabel.add(n),this.addStandIn(n,e,o)),!h(n,"[aria-label],[aria-labelledby],[aria-hidden=true]")&&(r||M(n))&&e.textContent.length<300&&(o.muted=
!0),o.inControl=!0}};var ua=4e3,qt=class extends Map{isOverrun=!1;add(e,o){if(!(this.isOverrun||this.set(e,o).size<ua)){for(let n of this.keys())X(n)||this.delete(n);this.isOverrun=
this.size>ua/2,this.isOverrun&&this.clear()}}};var Uf=/(?<![\w-])(--[^:;\s]+|all|display|visibility|cursor|position|float|writing-mode|(overflow|clip|content|white-space)[\w-]*|-webkit-text-security)\s*:[^;]*/gi,
jf=/\\.|"(?:[^"\\]|\\.)*"/g,da=/[+~](?!=)|(?<!:):(?!:|(not|is|where|root|scope|host|host-context)(?![\w-]))/,re=t=>t.match(Uf)?.join(";")??"",Eo=t=>t.replace(jf,
e=>"_".repeat(e.length));function qf(t){let e=[],[o,n]=[0,0];for(let{0:r,index:s}of`${Eo(t)},`.matchAll(/[(),]/g))r!==","&&(o+=r==="("?1:-1),!(r!==","||o>0)&&(e.
push(t.slice(n,s).trim()),n=s+1);return e}var Vf=(t,e)=>t.replace(/\\.|"(?:[^"\\]|\\.)*"|&/g,o=>o==="&"?`:is(${e})`:o);function Yf(t,{selector:e,scope:o,isSized:n},r){
if(t.words+=`${o} ${e} ${r}
`.toLowerCase(),!(!n&&!da.test(o+e)))for(let s of qf(e)){let i=Eo(s);if(!n&&!da.test(Eo(o)+i))continue;let a=s.replace(/::(before|after)$/,":is(*)");o||/:host|::slotted|&/.
test(i)?t.isUnwatchable=!0:i.includes("::part(")?t.sized.add(`${s.slice(0,i.indexOf("::part("))}:is(*)`):Eo(a).includes("::")||t[n?"sized":"watched"].add(a)}}function pa(t,e,o){
for(let n of e){let{style:r,cssRules:s}=n,i={...o};n instanceof CSSStyleRule?i.selector=o.selector?Vf(n.selectorText,o.selector):n.selectorText:n instanceof CSSContainerRule?
i.isSized=!0:n instanceof CSSImportRule?t.imports.push(n):n instanceof CSSScopeRule&&(i.scope+=` ${n.start} ${n.end}`);let a=(i.selector||i.scope)&&re(r?.cssText??
"");a&&Yf(t,i,a),s?.length&&pa(t,s,i)}}function nr(t){try{return t.cssRules}catch{return null}}function ma(t){let e=nr(t),o={words:"",watched:new Set,sized:new Set,
imports:[],isUnwatchable:!1,isOpaque:!e};return e&&pa(o,e,{selector:"",scope:"",isSized:!1}),o}var Gf=/^(data-.*|aria-(?!disabled).*|title|tabindex)$/,[ha,rr]=["","/"];function zf(t,e,o,n){if(e===rr)return h(t,"details,fieldset");let r=d(t,e)??"";if(e==="\
style")return re(o)!==re(r)||n.mention("[style");if(e!=="class")return!Gf.test(e)||n.mention(e);let[s,i]=[et(o),et(r)];return["[class",...[...s,...i].filter(l=>s.
includes(l)!==i.includes(l)).map(l=>`.${CSS.escape(l)}`)].some(l=>n.mention(l))}var Ee=class{#t=new qt;#e=!1;add(e,o=ha,n=""){let r=this.#t.get(e)??new Map;r.has(
o)||this.#t.add(e,r.set(o,n??"")),this.#e||=o!==rr}note({target:e,attributeName:o,oldValue:n,addedNodes:r,removedNodes:s}){this.add(e,o??rr,n);for(let i of r)O(
i)&&this.add(i);this.#e||=[...s].some(O)}markIn(e,o){e.isAll||=this.#t.isOverrun||o.hasOpaque&&this.#e;for(let[n,r]of e.isAll?[]:this.#t){if(!X(n))continue;let s=([
i,a])=>O(n)&&zf(n,i,a,o);r.has(ha)||[...r].some(s)?e.addTree(n):e.addPath(n)}}};var Oo=class{isAll=!1;paths=new Set;trees=new Set;addPath(e){let o=O(e)?e:e instanceof ShadowRoot?e.host:y(e);for(;o&&!this.paths.has(o);o=y(o))this.paths.add(o)}addTree(e){
let o=e instanceof ShadowRoot?e.host:e;o===document?this.isAll=!0:O(o)&&this.trees.add(o),this.addPath(o)}addDifference(e,o){if(Vt(e,o))return!1;let n=new Set(e);
for(let r of o)n.delete(r)||this.addTree(r);for(let r of n)this.addTree(r);return!0}touches(e){return this.paths.has(e)||this.trees.size>0&&S(e,o=>this.trees.has(
o))!==null}},Vt=(t,e)=>t.length===e.length&&t.every((o,n)=>o===e[n]);var Kf=et(":hover :active :focus :focus-visible :checked :indeterminate :invalid :user-invalid :placeholder-shown :target :empty :popover-open :not(:defined)"),
ga=t=>[...c(t,"styleSheets"),...c(t,"adoptedStyleSheets")],ba=()=>[...new Set(W().flatMap(ga))].reduce((t,e)=>t+(nr(e)?.length??0),0);function Xf({effect:t}){if(!(t instanceof
KeyframeEffect)||!t.target)return[];let e=t.getKeyframes().flatMap(Object.keys).filter(o=>!/offset$|^(easing|composite)$/i.test(o));return e.length===0||re(`${e.
join(":;").replace(/[A-Z]/g,"-$&")}:`)?[t.target]:[]}var To=class{#t=new WeakMap;#e=new WeakMap;#o=new Set;#n=[];hasOpaque=!1;mention(e){let o=e.toLowerCase();return[
...this.#o].some(({words:n})=>n.includes(o))}compare(e){let o=W();this.#o.clear(),this.hasOpaque=!1;for(let r of o)this.#r(r,e);let n=o.flatMap(r=>c(r,"getAnima\
tions")()).flatMap(Xf);for(let r of[...this.#n,...n])e.addTree(r);this.#n=n}#r(e,o){let n=this.#e.get(e),r={sheets:[],matches:new Map},s=a=>r.matches.has(a)?!1:
(r.matches.set(a,kt(e,a)),o.addDifference(n?.matches.get(a)??[],r.matches.get(a))),i=ga(e);for(let a of i){let l=this.#t.get(a)??ma(a);this.#t.set(a,l),this.#o.
add(l),this.hasOpaque||=l.isOpaque,i.push(...l.imports.flatMap(f=>f.styleSheet??[])),r.sheets.push(a,a.disabled,a.media.mediaText),(l.isUnwatchable||l.isOpaque&&
Kf.filter(s).length>0)&&o.addTree(e),l.watched.forEach(s);for(let f of l.sized)for(let p of kt(e,f))o.addTree(p)}(!n||!Vt(n.sheets,r.sheets))&&o.addTree(e),this.#e.
set(e,r)}};var xa="iframe,frame,area,[contenteditable],[role*=textbox i]",Jf=`${xa},input,select,textarea,label,slot,table,th,dialog,[popover],[aria-labelledby],[aria-owns\
],[role*=checkbox i],[role*=radio i],[role*=switch i]`;function Zf(t){let e=k(t),o=[e,ht(t,""),h(t,":user-invalid,:popover-open,:modal")],n=[...pt(t,"aria-label\
ledby"),...pt(t,"aria-owns"),...Z(t)];if(/^(checkbox|radio|switch)$/.test(e)&&n.push(...sa(t)),ct(t)?o.push(t.checked,t.indeterminate):h(t,"input,select,textare\
a")&&o.push(fn(t)),t instanceof HTMLInputElement){let r=P(t);n.push(t.list,...r instanceof ShadowRoot?Z(r.host):[])}else t instanceof HTMLSelectElement?o.push(...t.
selectedOptions):t instanceof HTMLLabelElement&&t.control?n.push(t.control,...Z(t.control)):t instanceof HTMLSlotElement&&n.push(...t.assignedNodes());return{state:o,
sources:n.filter(r=>r!==null)}}var ko=class{#t=new Map;compare(e){let o=W().flatMap(s=>kt(s,Jf)),n=o.flatMap(s=>s instanceof HTMLLabelElement&&s.control||[]),r=this.#t;
this.#t=new Map([...new Set([...o,...n])].map(s=>[s,Zf(s)]));for(let[s,{state:i,sources:a}]of this.#t){let l=r.get(s);r.delete(s),l&&!Vt(l.state,i)&&e.addTree(s),
(!l||e.addDifference(l.sources,a)||h(s,xa))&&e.addPath(s)}for(let s of r.keys())e.addPath(s);for(let s=0;s<e.paths.size;){s=e.paths.size;for(let[i,{sources:a}]of this.#t)
a.some(l=>O(l)&&e.touches(l))&&e.addPath(i)}}};var Qf=300,tu="print (prefers-color-scheme:dark) (prefers-reduced-motion) (prefers-contrast) (forced-colors) (hover) (pointer:coarse)",ft=null,wa=0,eu=({top:t,modal:e})=>[
t,e,innerWidth,innerHeight,devicePixelRatio,c(document,"designMode"),c(document,"fullscreenElement"),...tu.split(" ").map(o=>matchMedia(o).matches)],sr=class{styles=new To;ties=new ko;mutations=new Ee;panes=new Map;circumstances=[];editors=[];root;constructor(e){
this.ruleEdits=e}survey(e){let o=new Oo,[n,r]=[eu(e),[...e.editors].flat()];o.isAll=!Vt(this.circumstances,n),this.styles.compare(o),this.mutations.markIn(o,this.
styles);for(let s of[...this.editors,...r])o.addTree(s);for(let[s,i]of this.panes)X(s)&&i===Xn(s)||(this.panes.delete(s),o.addTree(s));return this.ties.compare(
o),Object.assign(this,{circumstances:n,editors:r,mutations:new Ee}),o}keep(e,o){this.root=o;for(let n of e.panes)this.panes.set(n,Xn(n))}},Sa=t=>ft?.mutations.note(
t),Lo=t=>{t&&ft?.mutations.add(t)},ya=()=>c(document,"readyState")==="loading"?null:me("rules");function Ea(t){let e=new So(t);ft&&ft.ruleEdits!==ya()&&([ft,wa]=
[null,0]);let o=ft?.survey(e),n=W().length,r=e.walk(o,ft?.root),i=!ft&&e.entered>=Qf&&(wa+=e.entered)>=ba()?ya():null;return i!==null&&(ft=new sr(i)),(!o||n!==W().
length)&&ft?.survey(e),ft?.keep(e,r),r.into}var ou=6,nu=500,Nt=new qt,se=null,Oa=!0,Ta=t=>Nt.add(t,null);function ka({addedNodes:t,attributeName:e}){e?.startsWith("on")&&(se=null);for(let o of t)O(o)&&(se=
null,Ce(o)&&Nt.add(o,null))}function La(t){let e=[t];for(let o of e){let n=o instanceof ShadowRoot?o.host:Wo(o);n&&e.push(n)}return e}function va(){for(let t of Nt.
keys())(!X(t)||La(t).some(e=>e!==t&&Nt.has(e)))&&Nt.delete(t);return Oa||Nt.isOverrun?[document]:[...Nt.keys()]}function Ma(t){return t.map(La).reduce((o,n)=>o.
filter(r=>n.includes(r))).find(o=>!(o instanceof ShadowRoot))}function Ca(){let t=va();if(t.length>1&&t.length<=ou)return c(Ma(t),"getElementsByTagName")("*").length>
nu?t.length:1;let e=()=>W().some(o=>kt(o,"iframe,frame").some(n=>!tt(n)));return Number(t.length>0||se===null||se!==me("listeners")||e())}function Ia(t){let e=va().
slice(0,t>0?1:1/0);e.forEach(n=>Nt.delete(n)),t===0&&(Nt=new qt,se=me("listeners"),Oa=se===null||c(document,"readyState")==="loading");let o=e.length>0?Ma(e):null;
return o&&Ie(o),o}var vo=[0,0,0,0],Mo=new Map;function ru(t){let e=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0});e.fillStyle=t,e.fillRect(0,0,1,1);let[o,n,r,s]=e.
getImageData(0,0,1,1).data;return[o,n,r,s/255]}function ie(t){let e=Mo.get(t);if(!e){let[o,n,r,s=1]=t.startsWith("rgb")?(t.match(/[\d.]+/g)??[]).map(Number):ru(
t);Mo.size>1e3&&Mo.clear(),Mo.set(t,e=[o*s,n*s,r*s,s])}return e}var ir=(t,e,o=1)=>t.map((n,r)=>(n+e[r]*(1-t[3]))*o),Co=(t,{x:e,y:o})=>t.left<=e&&e<=t.right&&t.top<=
o&&o<=t.bottom;function su(){let t=c(document,"querySelector")("meta[name=color-scheme]")?.getAttribute("content")??"",{colorScheme:e}=getComputedStyle(c(document,
"documentElement")),o=e==="normal"?t:e,n=o.includes("dark")&&(!o.includes("light")||matchMedia("(prefers-color-scheme: dark)").matches);return ie(n?"rgb(18, 18,\
 18)":"rgb(255, 255, 255)")}function Io(t,e,o=getComputedStyle){let n=o(t),[r,s]=[ie(n.webkitTextFillColor),vo],i=null;if(r[3]===0||n.textShadow!=="none"||parseFloat(
n.webkitTextStrokeWidth)>0)return null;for(let f=t;f;f=y(f)){let p=o(f);if(!/^(none|drop-shadow.*)$/.test(p.filter)||p.mixBlendMode!=="normal")return null;let u=s[3]<
1?ie(p.backgroundColor):vo,m=s[3]<1&&p.backgroundImage!=="none";if((u[3]>0||m)&&!h(f,"html,body")&&!Co(g(f),e))u=vo;else if(m)return null;u[3]===1&&(i??=f);let x=Number(
p.opacity);(u[3]>0||x<1)&&([r,s]=[ir(r,u,x),ir(s,u,x)])}let a=s[3]<1?su():vo,l=f=>ir(f,a).slice(0,3).map(Math.round);return{text:l(r),background:l(s),ground:i}}
function Aa(t){let[e,o,n]=t.map(r=>r/255).map(r=>r<=.04045?r/12.92:((r+.055)/1.055)**2.4);return .2126*e+.7152*o+.0722*n}function Ao({text:t,background:e},o){let[
n,r]=[Aa(t),Aa(e)].sort((i,a)=>i-a),s=parseFloat(o.fontSize)>=(Number(o.fontWeight)>=700?18.66:24);return{text:t,background:e,ratio:(r+.05)/(n+.05),least:s?3:4.5}}var iu=/^(img|svg|canvas|video|iframe|object)$/,au=/^(hidden|range|color|checkbox|radio|image|file)$/,lu=40,cu=300,Oe=({left:t,top:e,right:o,bottom:n})=>({x:(t+
o)/2,y:(e+n)/2}),ar=t=>ie(t.backgroundColor)[3]>0||t.backgroundImage!=="none",Te=(t,{element:e})=>iu.test(w(e))||ar(t.styleOf(e)),Na=(t,e)=>["::before","::after"].
some(o=>{let n=getComputedStyle(t,o),r=parseFloat(n.width)*parseFloat(n.height);return n.content!=="none"&&n.position==="absolute"&&ar(n)&&4*r>(e.right-e.left)*
(e.bottom-e.top)}),fu=t=>S(t,e=>mt(e)||e instanceof HTMLLabelElement&&e.control&&mt(e.control)),uu=t=>t.elements.flatMap(({element:e,box:o,frame:n})=>(e instanceof
HTMLInputElement&&!au.test(e.type)||e instanceof HTMLTextAreaElement||e instanceof HTMLSelectElement)&&o.width>2&&o.height>2&&V(o,n.reach)&&!F(e)&&e.value?[{element:e,
words:e.value,lines:[o],frame:n}]:[]);function Ra(t){let e=new Map,o;for(let{element:n,lines:r,frame:s}of[...t.texts,...uu(t)]){let i=Oe(r[0]),a=e.has(n)?null:Io(
n,i,t.styleOf),l=a&&Ao(a,t.styleOf(n));if(!l||l.ratio>=l.least||fu(n))continue;o??=t.elements.filter(m=>Te(t,m));let{ground:f}=a,p=m=>Co(m.box,i)&&Co(m.frame.sight,
i)&&(m.frame.layer===s.layer||!m.frame.layer)&&!E(m.element,n)&&(!f||E(f,m.element)),u=S(n,m=>Na(m,r[0])||m===f);o.some(p)||u&&Na(u,r[0])||e.set(n,{kind:"low_co\
ntrast",at:n,contrast:l})}return[...e.values()]}function du(t,{element:e,frame:o}){for(let n=e;n;n=n===o.cutter?null:y(n)){let{textOverflow:r,webkitLineClamp:s,
maskImage:i}=t.styleOf(n);if(r!=="clip"||s!=="none"||i!=="none")return!0}return o.isMoved}function Ha(t){let e=new Map;for(let o of t.texts){let{reach:n,cutter:r}=o.
frame,s=a=>{let l=Math.max(n.left-a.left,a.right-n.right),f=Math.max(n.top-a.top,a.bottom-n.bottom);return Math.max(l>a.height/4?l:0,f>a.height/3?f:0)},i=r&&!e.
has(r)?o.lines.reduce((a,l)=>Math.max(a,s(l)),0):0;r&&i>0&&!du(t,o)&&e.set(r,{kind:"clipped_text",at:o.element,other:r,px:i})}return[...e.values()]}var pu=(t,e,o)=>[
[e,o],[o,e]].some(([n,r])=>{let s=S(n,i=>ie(t.styleOf(i).backgroundColor)[3]>.7||t.styleOf(i).backgroundImage!=="none");return s&&!E(s,r)&&!mu(t,s,r)});function mu(t,e,o){
let n=(s,i)=>{let a=S(s,l=>t.styleOf(l).position!=="static"||t.styleOf(l).zIndex!=="auto");return a!==null&&!E(a,i)};return!S(o,s=>ar(t.styleOf(s))&&!E(s,e))&&!n(
e,o)}function Fa(t){let e=new Map,o=new Map;for(let n of t.texts)for(let{left:r,right:s,top:i,height:a}of n.lines){let l=V({left:r,right:s,top:i+.25*a,bottom:i+
.8*a},n.frame.sight);if(l)for(let f of new Set([l.top,l.bottom].map(p=>Math.floor(p/lu)))){let p=e.get(f)??[];for(let[u,m]of p){let x=V(l,m);!x||x.right-x.left<
a/2||x.bottom-x.top<a/5||!(u.element!==n.element&&u.words!==n.words&&u.frame.layer===n.frame.layer)||o.has(n.element)||pu(t,n.element,u.element)||o.set(n.element,
{kind:"overlapping_text",at:n.element,other:u.element})}p.length<cu&&e.set(f,[...p,[n,l]])}}return[...o.values()]}var hu=3,No=({left:t,top:e,right:o,bottom:n})=>[t+scrollX,e+scrollY,o-t,n-e];function lr(t){let e=d(t,"id"),o=et(d(t,"class")).slice(0,hu);return D([w(t)+(e?`#${e}`:
""),...o].join("."),80)}var Ft=t=>({...I(t),tag:lr(t),area:No(g(t))});var gu=2e4,Pa={left:-1/0,top:-1/0,right:1/0,bottom:1/0},bu=/^(svg|select|textarea|iframe|canvas|video|audio|object|math)$/;function _a(t,e,o,n,r){if(o==="visibl\
e")return;let s=/auto|scroll/.test(o)&&e[r]>t[n]&&e[n]<t[r];t[n]=s?-1/0:Math.max(t[n],e[n]),t[r]=s?1/0:Math.min(t[r],e[r])}function xu(t,e,o,n){if(o.overflow===
"visible"||z(o.display))return t;let r={...t.reach};if(/^(html|body)$/.test(w(e)))return/hidden|clip/.test(o.overflowX)?{...t,reach:{...r,left:0,right:innerWidth},
cutter:e}:t;_a(r,n,o.overflowX,"left","right"),_a(r,n,o.overflowY,"top","bottom");let s=V(t.sight,n)??new DOMRect;return{...t,reach:r,sight:s,cutter:e,isMoved:!1,
isPaned:!0}}function Ro(){let t=new Map,o={elements:[],clearInputs:[],texts:[],isWhole:!0,styleOf:l=>t.get(l)??getComputedStyle(l)},n=getComputedStyle(c(document,
"documentElement")).direction==="rtl",s={reach:{...Pa,top:-scrollY,left:n?-1/0:-scrollX},sight:Pa,cutter:null,layer:null,isMoved:!1,isPaned:!1},i=new Range,a=[[
c(document,"documentElement"),s,s,null]];for(let l=a.pop();l;l=a.pop()){let[f,p,u,m]=l,x=getComputedStyle(f);if(x.opacity==="0"&&f instanceof HTMLInputElement&&
C(f)&&o.clearInputs.push(f),x.display==="none"||x.opacity==="0"||Lt(x))continue;if(t.set(f,x).size>gu)return{...o,isWhole:!1};let{position:b}=x,A=g(f),N=b==="ab\
solute"?u:p;b==="fixed"&&(N={...s,reach:{left:0,top:0,right:innerWidth,bottom:innerHeight},isPaned:!0}),(b==="fixed"||b==="sticky")&&(N={...N,layer:f});let Y=x.
transform!=="none"||x.translate!=="none"||x.rotate!=="none";Y&&(N={...N,isMoved:Y});let T=x.visibility==="visible",q={element:f,box:A,frame:N,parent:m};if(T&&o.
elements.push(q),bu.test(w(f))||x.contentVisibility==="hidden")continue;let ut=xu(N,f,x,A),pr=lt(f);for(let Yt of T?pr:[]){if(Tt(Yt)!==Node.TEXT_NODE||!/[\p{L}\p{N}]/u.
test(Yt.nodeValue??""))continue;i.selectNode(Yt);let mr=[...i.getClientRects()].filter(Le=>Le.width>0&&Le.height>0),Qa=Le=>{let ae=V(Le,ut.reach);return ae&&ae.
right-ae.left>1.5&&ae.bottom-ae.top>1.5};mr.some(Qa)&&o.texts.push({element:f,words:Yt.nodeValue??"",lines:mr,frame:ut})}let Za=b!=="static"||Y;for(let Yt of pr.
filter(O).reverse())a.push([Yt,ut,Za?ut:u,q])}return o}var Da=3,wu=t=>t>screen.width+1&&(visualViewport?.scale??1)<1;function $a(t){let e=c(document,"documentElement"),{clientWidth:o,scrollWidth:n}=c(document,"scrol\
lingElement")??e,r=window===top;if(r&&wu(o)){let b=Y=>Y!==null&&!Y.frame.isPaned&&["width","min-width"].map(T=>String(c(Y.element,"computedStyleMap")().get(T))).
some(T=>T.endsWith("px")&&parseFloat(T)>screen.width),N=t().elements.filter(Y=>Y.box.width>screen.width&&b(Y)&&!b(Y.parent)).slice(0,Da).map(({element:Y,box:T})=>({
kind:"overflow",at:Y,px:T.width-screen.width,width:screen.width}));return[{kind:"no_viewport",at:e,px:o,width:screen.width},...N]}if(!r||n<=o+1)return[];let s=getComputedStyle(
e).direction==="rtl",i=b=>s?-(b.left+scrollX):b.right+scrollX-o,a=b=>b!==null&&!b.frame.isPaned&&!b.frame.cutter&&b.box.height>0&&i(b.box)>1,{elements:l,texts:f}=t(),
p=l.filter(b=>a(b)&&!a(b.parent)),u=f.filter(({frame:b})=>!b.isPaned&&!b.cutter).flatMap(({element:b,lines:A})=>A.map(N=>({element:b,box:N})));return(p.length>0?
p:u).map(({element:b,box:A})=>({at:b,px:i(A)})).filter(({px:b})=>b>1).sort((b,A)=>A.px-b.px).slice(0,Da).map(b=>({kind:"overflow",width:o,...b}))}var Wa=500,yu=t=>S(t,e=>d(e,"aria-hidden")==="true"||d(e,"inert")!==null);function Su(t){let e=o=>{let n=k(o),r=w(o)==="img"&&n==="img"&&d(o,"alt")===null;return(nt.
has(n)&&(d(o,"contenteditable")===null||d(o,"role")!==null)||r)&&!Xt(o,n).name&&!yu(o)};return[...t.elements.map(({element:o})=>o),...t.clearInputs].filter(e).map(
o=>({kind:w(o)==="img"?"no_alt":"no_name",at:o}))}var Eu=t=>t.elements.flatMap(({element:e})=>e instanceof HTMLImageElement&&e.complete&&e.naturalWidth===0&&e.currentSrc?
[{kind:"broken_image",at:e,url:e.currentSrc.slice(0,4096)}]:[]);function Ou(t){let e=n=>!/^(html|body)$/.test(w(n.element))&&$(n.box)&&Te(t,n);return window===top&&
t.texts.length===0&&!We()&&!t.elements.some(n=>e(n)||nt.has(k(n.element)))&&t.clearInputs.length===0?[{kind:"blank",at:c(document,"documentElement")}]:[]}function Ba({
onlyWidth:t}){let e,o=()=>e??=Ro(),n=t||innerWidth===0?[]:[Ou,Ha,Fa,Eu,Su,Ra],r=[$a(o),...n.map(i=>i(o()))];return{flaws:r.flatMap(i=>i.slice(0,Wa)).map(({at:i,
other:a,...l})=>({...l,at:Ft(i),other:a&&a!==i?Ft(a):null})),isWhole:(e?.isWhole??!0)&&r.every(i=>i.length<=Wa)}}var Ua=[[.5,.5],[.1,.15],[.9,.15],[.1,.85],[.9,.85]];function Tu(t){let e=n=>{let r=getComputedStyle(n),s=y(n);return r.visibility!=="visible"&&(!s||getComputedStyle(
s).visibility==="visible")&&getComputedStyle(t).visibility!=="visible"?`visibility: ${r.visibility}`:r.display==="none"&&"display: none"||r.opacity==="0"&&"opac\
ity: 0"||Lt(r)&&"a clip"},o=S(t,e);return o&&{by:Ft(o),how:e(o)||"",share:1}}var Ho=t=>t?(t.right-t.left)*(t.bottom-t.top):0;function ku(t,e){for(let o of ln(t)){
let n=1-Ho(V(e,g(o)))/Ho(e);if(n>.01)return{by:Ft(o),how:`overflow: ${getComputedStyle(o).overflow}`,share:n}}return null}function Lu(t){let e=[];for(let m=y(t);m;m=
y(m))e.push({each:m,left:m.scrollLeft,top:m.scrollTop});Ho(V(g(t),new DOMRect(0,0,innerWidth,innerHeight)))<Ho(g(t))/2&&Rt(t,"center");let{x:o,y:n,width:r,height:s}=g(
t),i=Ua.map(([m,x])=>J(o+m*r,n+x*s));for(let{each:m,left:x,top:b}of e)c(m,"scrollTo")({left:x,top:b,behavior:"instant"});let a=i.filter(m=>m!==null&&!E(t,m)&&!E(
m,t));if(!a[0])return null;let l=m=>getComputedStyle(m).position!=="static"&&!E(m,t),f=S(a[0],l)??a[0],{position:p,zIndex:u}=getComputedStyle(f);return{by:Ft(f),
how:`position: ${p}; z-index: ${u}`,share:a.length/Ua.length}}function vu(t){let e=c(t,"getAnimations")().flatMap(({effect:o})=>o instanceof KeyframeEffect?o.getKeyframes():
[]);return[...new Set(e.flatMap(Object.keys))].filter(o=>!/^(offset|computedOffset|easing|composite)$/.test(o)).join(", ")}function ja(t,e){let{direction:o,writingMode:n}=getComputedStyle(
t),[r,s]=o==="rtl"?["right","left"]:["left","right"],i={"inline-start":r,"inline-end":s,"block-start":"top","block-end":"bottom","inline-size":"width","block-si\
ze":"height"},a=p=>n==="horizontal-tb"?Object.entries(i).reduce((u,[m,x])=>u.replace(m,x),p).replace(/^inset-/,""):p,{style:l}=c(document,"createElementNS")("ht\
tp://www.w3.org/1999/xhtml","div"),f=p=>(l.cssText="",l.setProperty(p,"initial"),p==="all"?[p]:[...l].map(a));return Object.fromEntries(e.map(p=>[p,f(p)]))}function qa(t,e){
let o=g(t),n=getComputedStyle(t),r=Tu(t),s=$(o)&&!r,i=s&&L(t)?.trim()?Io(t,Oe(o)):null,[a,l]=["Width","Height"].map(f=>c(t,`scroll${f}`)-c(t,`client${f}`));return{
at:Ft(t),animated:vu(t),isClickThrough:n.pointerEvents==="none",computed:e.map(f=>n.getPropertyValue(f).slice(0,500)),excess:z(n.display)?[0,0]:[a,l],contrast:i&&
Ao(i,n),hidden:r,cut:s?ku(t,o):null,covered:s?Lu(t):null}}var Mu=3e3;function Cu(t){let{x:e,y:o}=Oe(g(t)),n=J(e,o);return n!==null&&!E(t,n)&&!E(n,t)}function Va({controls:t}){let e=Ro(),o=new Map;for(let s of e.texts)o.
set(s.element,(o.get(s.element)??"")+` ${s.words}`);let n=new Set(t.map(rt)),r={things:[],controls:[],frames:[],scroll:[scrollX,scrollY]};for(let s of e.elements){
let{element:i,box:a,frame:l}=s,f=$(a)&&V(a,l.sight);if(!f)continue;let p=No(f),u=tt(i);if(u&&r.frames.push([u,No(new DOMRect(a.x+i.clientLeft,a.y+i.clientTop,i.
clientWidth,i.clientHeight))]),n.has(i)&&!Cu(i)&&r.controls.push([j(i),p]),r.things.length===Mu)continue;let m=k(i),x=nt.has(m)||m==="img";if(!x&&!o.has(i)&&!Te(
e,s)&&e.styleOf(i).borderStyle==="none")continue;let b=x?Pt(i).name:_(o.get(i)??"");r.things.push({id:j(i),role:m,name:D(b,300),tag:lr(i),area:p})}return r}var Iu="chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/",Au=1500,Nu=50,Ya=4e6,Fo=()=>location.href.startsWith(Iu),Ot={state:"loading",text:""},Ga=!1;function Ru({
data:t,source:e}){if(e===window){if(t?.type==="passwordPrompted")Ot.state="locked";else if(t?.type==="documentLoaded"&&t.load_state!=="success")Ot.state="failed";else if(t?.
type==="documentLoaded")Ot.state="loading",postMessage({type:"selectAll"},"*"),postMessage({type:"getSelectedText"},"*");else if(t?.type==="getSelectedTextReply"){
let o=String(t.selectedText);Ot.text=o.length>Ya?`${o.slice(0,Ya)}\u2026 [text cut]`:o,Ot.state="read"}}}async function Po(){if(!Fo())return null;Ga||addEventListener(
"message",Ru),Ga=!0;for(let t=performance.now()+Au;Ot.state==="loading"&&performance.now()<t;await Dt(Nu))postMessage({type:"initialize"},"*");return Ot}async function za(t){
if(await Po({}),Ot.state!=="read")return t;let e=Ot.text.replace(/\s+/g," ").trim(),o=e?[[0,j(document.documentElement),"text",e,0,{lines:Ot.text}]]:[];return{...t,
nodes:o,inView:o.map((n,r)=>r)}}async function Ka({mostBytes:t}){if(location.protocol!=="blob:")return null;let e=await(await fetch(location.href)).blob();if(e.
size>t)return null;let o=new FileReader;return o.readAsDataURL(e),await new Promise(n=>o.onloadend=n),String(o.result).split(",").pop()??null}var ke=[],Xa=0,cr=()=>ke;function Hu(t){let e=[],o=[{siblings:t.children,next:0}];for(;o.length>0;){let n=o.length-1,r=o[n].siblings[o[n].next++];if(!r){o.pop();
continue}r.line?.[0]!==n&&(r.line=[n,j(r.element),r.role,r.name,r.flags],r.details&&r.line.push(r.details)),e.push(r),r.size>0&&o.push({siblings:r.children,next:0})}
return e}var Fu=(t,e)=>t===e||t.length===e?.length&&t.every((o,n)=>o===e[n]||n===5&&JSON.stringify(o)===JSON.stringify(e[n]));function Pu(t,e){let o={nodes:[],copies:[]},
n,r=0;return t.forEach((s,i)=>{let a=ke[i],l=e[s.at]===a?s.at:r;e[l]?.[1]!==a[1]&&(n??=e.reduceRight((p,[,u],m)=>p.set(u,m),new Map),l=n?.get(a[1])??l),s.at=i,e[l]?.[1]===
a[1]&&(r=l+1);let f=o.copies.at(-1);Fu(a,e[l])?f&&f[0]+f[2]===i&&f[1]+f[2]===l?f[2]++:o.copies.push([i,l,1]):o.nodes.push(a)}),o}function fr(t){let e=dt(),o=e.regrouped?
Ar():[];e.sinceWalk=e.regrouped=!1;let n=c(document,"documentElement"),r=n?Hu(Ea(n)):[],s=t===Xa?ke:[];ke=r.map(a=>a.line);let i=r.filter(({flags:a,details:l})=>l?.
value&&!(a&xo)).map(a=>a.element);return{url:location.href,title:c(document,"title"),contentType:c(document,"contentType"),serial:++Xa,...Pu(r,s),inView:Ji(r,ke),
gone:o,entries:i.filter(vn).map(Mn)}}var Ja=cr(),dr="",R=t=>rt(t),_u={walk({since:t,mayAsk:e}){let o=e?Ca():0;return o>0?{unrevealed:o}:Fo()?za(fr()):fr(t)},changed:()=>dt().sinceWalk,inside:({id:t})=>He(
R(t)),viewport:_r,query:ts,text:t=>Fo()?Po({}).then(e=>e?.text??""):Zr(t),pdf:Po,blob:Ka,aim:({id:t,allowDisabled:e})=>vi(R(t),e),hit(t){let e=J(t.x,t.y);return e&&
hi(e,t)},project:({frame:t,x:e,y:o})=>Mi(Pn(t),{x:e,y:o}),focused:()=>gi($i()??c(document,"documentElement")),field:({id:t})=>Pi(R(t)),focus:({id:t,select:e})=>_i(
R(t),e),setValue:({id:t,value:e})=>Ui(R(t),e),choose:({id:t,indexes:e})=>ji(R(t),e),paste:({id:t,text:e})=>Ai(R(t),e),leave:({id:t})=>Di(R(t)),drop:({id:t})=>Hi(
R(t)),code:({id:t})=>Ni(R(t)),hoverable:({id:t})=>Li(R(t)),list:({id:t})=>qi(R(t)),title:({id:t})=>Vi(R(t)),scrollList:({from:t})=>Yi(t?rt(t):null),scroll:({id:t,
at:e,dx:o,dy:n})=>Br(t?R(t):e?J(e.x,e.y):null,o??0,n??0),facts:({id:t})=>ao(R(t)),place:Hn,signedIn:so,formDigest:({id:t})=>Ds(R(t)),cover:os,expect:({id:t,input:e,
strict:o})=>Gi(t?R(t):null,e,o),release:zi,watch:()=>ui(Ja=cr()),settle:({timeoutMs:t,scrolled:e})=>pi(t,e),unwatch:di,signs:({telling:t})=>innerWidth>0?oi(t,Ja):
null,sends:Xe,showsText:We,activity:()=>({busySigns:Rs(),hasSocket:!!vt("status")?.hasSocket}),entries:_s,markSecret({ids:t}){for(let e of t.map(rt))Hr(e),Lo(e);
return null},markup:ns,extract:rs,tables:({id:t})=>ms(t?R(t):null),table:({id:t,move:e})=>ws(R(t),e),nearControls:({id:t})=>gs(R(t)),bounds:({id:t})=>jr(R(t)),frameBounds({
frame:t,inner:e}){let o=Pn(t);return o&&qr(o,e)},panes:Vr,overlays:is,storage:cs,veil:Ms,painted:Cs,sourceMap:ls,loadImages:({id:t})=>Ls(t?R(t):null),strip:({id:t,
top:e})=>vs(R(t),e),places:Va,measure:({id:t,styles:e})=>qa(R(t),e),longhands:({id:t,names:e})=>ja(R(t),e),check:Ba,toolForm:ys,scrollPage:({top:t})=>ks(t)};function ur(t){
let e=JSON.stringify({secrets:Fr(),doc:dr,...t});return e.includes("\\ud")?e.replace(/\\(?:ud[89a-f]..|.)/g,o=>o.length>2?"\uFFFD":o):e}var Du={call(t,e,o){dr||=
crypto.getRandomValues(new Uint32Array(2)).join("-");let{id:n}=e??{};if(o&&o!==dr||n&&!rt(n))return ur({gone:!0});dt(),Be(),Nr();let r=_u[t](e??{});return r instanceof
Promise?r.then(s=>ur(n&&!rt(n)?{gone:!0}:{value:s})):ur({value:r})},element:rt,tray:Ri,scope(t=0){return dt(),Ia(t)},hiding(t){let e=t?rt(t):U();return e&&Ce(e)?
e:null},reveal(t,e,o){Lo(e),t==="listener"?wr(e,o):t==="frame"?yr(e,o):e instanceof ShadowRoot&&(jo(e),Ie(e))}};function $u(t){t.stopImmediatePropagation();let[
e]=t.composedPath();Ta(e),Lo(e)}if(!Object.hasOwn(globalThis,"tabwarden")){Object.defineProperty(globalThis,"tabwarden",{value:Du}),zn(),Or(),ai(),si(),Ko(Sa),Ko(
ka),addEventListener("tabwarden:root",$u,!0);for(let t of["focusin","pointerdown"])addEventListener(t,e=>e.composedPath().forEach(o=>o instanceof Element&&at(o)),
!0),addEventListener(t,Wi,!0)}})();
