"use strict";(()=>{var Z=(t,e)=>{let o=Object.getOwnPropertyDescriptor(t,e);return Function.prototype.call.bind(o.get??o.value)},Ot=Z(Node.prototype,"nodeType"),Bo=Z(Node.prototype,
"parentNode"),sl=Z(Node.prototype,"firstChild"),il=Z(Node.prototype,"nextSibling"),X=Z(Node.prototype,"isConnected"),R=Z(Node.prototype,"getRootNode"),L=Z(Node.
prototype,"textContent"),y=Z(Element.prototype,"localName"),p=Z(Element.prototype,"getAttribute"),fe=Z(Element.prototype,"getAttributeNames"),Sr=Z(Element.prototype,
"childElementCount"),b=Z(Element.prototype,"matches"),x=Z(Element.prototype,"getBoundingClientRect"),Uo=Z(Element.prototype,"getClientRects"),al=Z(Element.prototype,
"shadowRoot");function c(t,e){let o=Reflect.get(Object.getPrototypeOf(t),e,t);return typeof o=="function"?o.bind(t):o}var Yt=(t,e)=>[...c(t,"querySelectorAll")(
e)],T=t=>Ot(t)===1,ll=t=>t!=="class"&&t!=="id"&&t!=="style"&&t!=="href",Er=t=>fe(t).some(ll),Ae=t=>Sr(t)===0&&!lt(t),cl=/-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/,
Ne=t=>Sr(t)>0||cl.test(y(t)),Do=new WeakMap,Ie=new Set,Tr=[],jo=new WeakMap,Or=new WeakMap,$o=new WeakSet,Wo;function Vo(t){if(!Do.has(t.host)){Do.set(t.host,t),
Ie.add(new WeakRef(t));for(let e of Tr)e(t)}}function et(){let t=[document];for(let e of Ie){let o=e.deref();o?o.isConnected&&t.push(o):Ie.delete(e)}return t}function qo(t){
Tr.push(t),t(document);for(let e of Ie){let o=e.deref();o&&t(o)}}function lt(t){let e=al(t);return e&&Vo(e),e??Do.get(t)??null}function Re(t){let e=[t];for(let o of e){
let n=c(document,"createTreeWalker")(o,NodeFilter.SHOW_ELEMENT);for(let r=o;r;r=n.nextNode()){let s=T(r)&&lt(r);s&&e.push(s)}}}function w(t){let e=Bo(t);if(!e)return null;
if(!T(e))return e instanceof ShadowRoot?e.host:null;let o=lt(e);if(!o)return e;if(o.mode==="open")return c(t,"assignedSlot")??e;for(let n of o.querySelectorAll(
"slot"))if(n.assignedNodes?.().includes(t))return n;return e}function z(t){let e=t;if(t instanceof HTMLSlotElement){let n=t.assignedNodes();if(n.length>0)return n}else
T(t)&&(e=lt(t)??t);let o=[];for(let n=sl(e);n;n=il(n))o.push(n);return o}function S(t,e){for(;t&&!e(t);)t=w(t);return t}var E=(t,e)=>S(e,o=>o===t)!==null;function*M(t){
let e=z(t).reverse();for(let o=e.pop();o;o=e.pop())if(T(o)){yield o;for(let n of z(o).reverse())e.push(n)}}function B(){let t=c(document,"activeElement");for(let e=t;e;e=
lt(e)?.activeElement??null)t=e;return t}function J(t,e){let o=c(document,"elementFromPoint")(t,e);for(;o;){let n=lt(o)?.elementFromPoint(t,e);if(!n||n===o||R(n)!==
lt(o))break;o=n}return o}var kr=(t,e)=>{jo.set(t,e)},Lr=(t,e)=>{Or.set(t,e)},Mr=t=>jo.has(t),Q=t=>Or.get(t)??null;function ot(t){return jo.has(t)||p(t,"onclick")!==
null}function vr(t){for(let e of t)e.oldValue?.toLowerCase()==="password"&&$o.add(e.target)}function Cr(){let t=Wo=new MutationObserver(vr);qo(e=>t.observe(e,{subtree:!0,
attributeFilter:["type"],attributeOldValue:!0}))}function He(t){return t instanceof HTMLInputElement?(t.type==="password"?$o.add(t):Wo&&vr(Wo.takeRecords()),$o.
has(t)):!1}var zo,Ar=null,Nr=new WeakMap,Yo={sinceWalk:!0,regrouped:!0},Rr=[],fl=300,Go=class{#t=new WeakSet;#e=new WeakSet;elements=new Set;note({type:e,target:o,addedNodes:n}){
for(let r of e==="childList"?n:[o])(e==="attributes"?this.#e:this.#t).add(r),this.elements.size<fl&&T(r)&&this.elements.add(r)}wasAdded=e=>this.#t.has(e);wasRestyled=e=>this.#e.
has(e)},Ko=null;function Ir(t){if(t.length===0)return;Yo.sinceWalk=!0,Ar?.(t);let e=performance.now();for(let o of t){Ko?.note(o),o.attributeName==="style"?Nr.set(
o.target,e):Yo.regrouped||=[...o.addedNodes,...o.removedNodes].some(T);for(let n of Rr)n(o)}}function st(){if(!zo){let t=zo=new MutationObserver(Ir),e={subtree:!0,
childList:!0,attributeOldValue:!0,characterData:!0};qo(o=>t.observe(o,e))}return Ir(zo.takeRecords()),Yo}var ue=t=>{Rr.push(t)};function Hr(){st(),Ko=new Go}var Fr=()=>Ko;
function Xo(t){st(),Ar=t}var Fe=t=>performance.now()-(Nr.get(t)??-1/0)<100;var Pr=new WeakMap,de=new Map,Pe=new Set,ul=0;function U(t){let e=Pr.get(t);return e===void 0&&(e=++ul,Pr.set(t,e),de.set(e,new WeakRef(t))),e}function it(t){let e=de.
get(t)?.deref();return e&&X(e)?e:null}function _e(t){let e=[];for(let[o,n]of de){let r=n.deref();for(;r&&r!==t;)r=w(r);r&&e.push(o)}return e}function _r(){let t=[];
for(let[e,o]of de){let n=o.deref();if(n&&X(n)){Pe.delete(e);continue}Pe.has(e)||t.push(e),n?Pe.add(e):(Pe.delete(e),de.delete(e))}return t}function _(t){return/[^ -~]| {2}/.test(t)?t.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s{2,}|[^\S ]/g," ").trim():t.trim()}function D(t,e){return t.length<=
e?t:`${/^[\s-]?\d/.test(t.slice(e,e+2))?t.slice(0,e).replace(/\d[\d\s-]{7,36}$/,""):t.slice(0,e)}\u2026`}var nt=t=>t?.match(/\S+/g)??[],F=t=>new Set(t.split(" "));var rt=F("button checkbox combobox file link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider spinbutton switch tab textbox treeite\
m"),We=F("cell gridcell columnheader rowheader"),Gt=F("textbox searchbox combobox spinbutton slider listbox"),dl=F("alert alertdialog application article banner\
 blockquote cell columnheader complementary contentinfo definition dialog document feed figure form grid gridcell group heading img list listitem log main marqu\
ee math menu menubar meter navigation note paragraph progressbar radiogroup region row rowheader scrollbar search separator status table tablist tabpanel term t\
imer toolbar tooltip tree treegrid"),pl=F("generic caption code deletion emphasis insertion mark rowgroup strong subscript superscript time"),Zo=t=>new Map(t.split(
" ").map(e=>e.split(":"))),ml=Zo("image:img directory:list doc-backlink:link doc-biblioref:link doc-glossref:link doc-noteref:link"),hl=Zo("article:article asid\
e:complementary blockquote:blockquote button:button canvas:canvas dd:definition details:group dialog:dialog dt:term fieldset:group figure:figure form:form frame\
:iframe h1:heading h2:heading h3:heading h4:heading h5:heading h6:heading hr:separator iframe:iframe li:listitem main:main math:math menu:list meter:meter nav:n\
avigation ol:list optgroup:group option:option output:status p:paragraph progress:progressbar search:search textarea:textbox ul:list"),gl=Zo("button:button chec\
kbox:checkbox file:file image:button number:spinbutton radio:radio range:slider reset:button search:searchbox submit:button"),bl="article,aside,main,nav,section\
,[role=article],[role=main],[role=navigation],[role=region]",Jo="[aria-label],[aria-labelledby],[title]",xl="a[href],button,input,select,textarea,summary,[tabin\
dex]",$e=new WeakMap;function Dr(){$e=new WeakMap}function yl(t){let e=p(t,"role");return e?/table|grid/.test(e):t.caption||t.tHead||t.tFoot||t.matches("[summar\
y],[aria-label],[aria-labelledby]")||t.querySelector(":scope > * > tr > th, :scope > colgroup")?!0:t.rows.length>1&&t.rows[0].cells.length>1&&!t.querySelector("\
table")}function De(t){let e=t.closest("table");return e?($e.has(e)||$e.set(e,e instanceof HTMLTableElement&&yl(e)),$e.get(e)?e:null):null}function wl(t){let e=p(
t,"scope");return e?e.startsWith("row")?"rowheader":"columnheader":[t.nextElementSibling,t.previousElementSibling].some(n=>n?.localName==="td")&&!t.closest("the\
ad")?"rowheader":"columnheader"}function W(t){if(!(t instanceof HTMLElement)||!c(t,"isContentEditable"))return!1;let e=c(t,"parentElement");return e?y(t)==="bod\
y"||!c(e,"isContentEditable"):!1}function Sl(t,e){switch(e){case"a":case"area":return t.hasAttribute("href")||t.hasAttribute("xlink:href")?"link":"";case"input":{
if(!(t instanceof HTMLInputElement))return"";let o=gl.get(t.type)??"textbox";return t.list&&/box$|spin/.test(o)&&o!=="checkbox"?"combobox":o}case"select":return t instanceof
HTMLSelectElement&&(t.multiple||t.size>1)?"listbox":"combobox";case"img":return p(t,"alt")===""&&!t.matches(Jo)?"":"img";case"svg":return t.matches(Jo)||t.querySelector(
":scope > title")?"img":"";case"summary":return t.matches("details > summary:first-of-type")?"button":"";case"section":return t.matches(Jo)?"region":"";case"hea\
der":case"footer":return S(w(t),o=>b(o,bl))?"":e==="header"?"banner":"contentinfo";case"table":return De(t)?"table":"";case"tr":return De(t)?"row":"";case"th":return De(
t)?wl(t):"";case"td":{let o=De(t);return o?p(o,"role")?.includes("grid")?"gridcell":"cell":""}default:return hl.get(e)??""}}function k(t,e=y(t),o=!0){let n=Sl(t,
e);if(n==="iframe"||n==="file"||!o)return n;let r=p(t,"role");for(let s of r?nt(r.toLowerCase()):[]){let i=ml.get(s)??s;if(i!=="file"&&(rt.has(i)||dl.has(i)))return i;
if(pl.has(i)||i==="none"||i==="presentation"){if(!b(t,xl))return"";break}}return p(t,"contenteditable")!==null&&W(t)?"textbox":n}var El=/(^|\s)(cc-number|cc-csc|current-password|new-password)(\s|$)/i,$r=new WeakSet,Qo=t=>He(t)||/disc|circle|square/.test(getComputedStyle(t).getPropertyValue(
"-webkit-text-security"));function Tl(t){return t instanceof HTMLInputElement?/^(text|password|tel|number|search)$/.test(t.type):y(t)==="textarea"||(p(t,"conten\
teditable")??"false")!=="false"}var Kt=t=>Tl(t)&&(Qo(t)||El.test(p(t,"autocomplete")??"")),P=t=>$r.has(t)||Kt(t),Wr=t=>{t&&$r.add(t)},Be=new Set,Xt=t=>{t&&Be.add(
t)};function Br(){let t=Be.size>0?[...Be]:void 0;return Be.clear(),t}function V(t,e){let[o,n]=[Math.max(t.left,e.left),Math.max(t.top,e.top)],[r,s]=[Math.min(t.right,e.right),Math.min(t.bottom,e.bottom)];return o<r&&n<s?{left:o,top:n,
right:r,bottom:s}:null}var $=t=>t.width>0&&t.height>0,Y=t=>t==="inline"||t==="contents"||t.startsWith("ruby");function C(t){if(c(t,"checkVisibility")({visibilityProperty:!0}))
return!0;let e=t instanceof HTMLAreaElement?Ur(t):S(t,o=>getComputedStyle(o).display!=="contents");return!e||e===t||getComputedStyle(t).visibility!=="visible"?!1:
c(e,"checkVisibility")()}function kt(t){if(/^inset\((50|100)%\)/.test(t.clipPath))return!0;let e=t.clip.match(/-?[\d.]+/g)?.map(Number);return e?.length!==4||!/absolute|fixed/.
test(t.position)?!1:e[1]-e[3]<=1||e[2]-e[0]<=1}function tn(t,e){return e.height<=1&&t.overflowY!=="visible"||e.width<=1&&t.overflowX!=="visible"}function v(t){if(!C(
t))return!1;let e="";for(let o=t;o&&!(y(o)==="body"||y(o)==="html"||e==="fixed");o=w(o)){let n=getComputedStyle(o);if(kt(n))return!1;if(!(e==="absolute"&&n.position===
"static")){if(!Y(n.display)&&n.overflow!=="visible"&&tn(n,x(o)))return!1;e=n.position}}return!0}function en(t){let e=x(t);for(let o=t;o&&$(e);o=w(o)){let{position:n,
overflow:r}=getComputedStyle(o);if(c(o,"getAnimations")().length>0)break;if(/auto|scroll/.test(r)&&o!==t&&!b(o,"html,body"))return en(o);if(n==="fixed")return!V(
e,{left:0,top:0,right:innerWidth,bottom:innerHeight})}return!1}function ct(t){let e=z(t);return!(t instanceof HTMLDetailsElement)||t.open?e:e.filter(o=>T(o)&&y(
o)==="summary").slice(0,1)}function Ur(t){let e=t.closest("map");return[...c(R(t),"querySelectorAll")("img[usemap]")].find(n=>n.getAttribute("usemap")===`#${e?.
name||e?.id}`)??null}function Ue(t){let e=Ur(t);if(!e)return new DOMRect;let o=x(e),n=t.coords.match(/-?[\d.]+/g)?.map(Number)??[];if(t.shape==="default"||n.length<
3)return o;let[r,s,i]=n,a=t.shape.startsWith("circ")?[r-i,s-i,r+i,s+i]:n,l=a.filter((d,h)=>h%2===0),f=a.filter((d,h)=>h%2===1),[m,u]=[Math.min(...l),Math.min(...f)];
return new DOMRect(o.x+m,o.y+u,Math.max(...l)-m,Math.max(...f)-u)}function jr(){let t=c(document,"scrollingElement")??c(document,"documentElement");return{width:innerWidth,
height:innerHeight,scrollX:Math.round(scrollX),scrollY:Math.round(scrollY),pageWidth:t?.scrollWidth??0,pageHeight:t?.scrollHeight??0,pixelRatio:devicePixelRatio}}
function je(){let t=c(document,"createTreeWalker")(document,NodeFilter.SHOW_TEXT);for(let e=t.nextNode();e;e=t.nextNode())if(e.nodeValue?.trim()&&e.parentElement&&
C(e.parentElement))return!0;return!1}var pe=300,Ol=400,qr=F("button checkbox heading link menuitem menuitemcheckbox menuitemradio option radio switch tab tooltip treeitem"),kl=F("dialog grid iframe\
 menu menubar navigation tablist toolbar tree treegrid"),Ll=F("script style noscript template title desc metadata"),Ml=new Map([["fieldset","legend"],["table","\
caption"]]),nn=new Map;function Ve(){nn.clear()}function G(t){let e=R(t),o=nn.get(e);if(!o){nn.set(e,o=new Map);for(let n of c(e,"querySelectorAll")("label")){let r=n.
control;r&&o.set(r,[...o.get(r)??[],n])}}return o.get(t)??[]}function pt(t,e){let o=p(t,e);if(!o)return[];let n=R(t);return nt(o).flatMap(r=>c(n,"getElementById")?.(
r)??[])}function Vr(t,e){let o=getComputedStyle(t,e),n=o.content;if(!n.includes('"')||o.display==="none"||o.visibility!=="visible")return"";let r="";for(let[s,i]of n.
matchAll(/[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|"((?:[^"\\]|\\.)*)"|\//g))r=s==="/"?"":r+(i??"");return r=r.replace(/\\[\da-f]{1,6} ?|\\(.)/gi,(s,i)=>i??" "),Y(
o.display)?r:` ${r} `}function rn(t,e){let o=Vr(t,"::before"),n=Ae(t)&&!(t instanceof HTMLSlotElement);n&&(o+=L(t).slice(0,20*pe));for(let r of[...n?[]:ct(t),...pt(
t,"aria-owns")]){if(--e.budget<0)break;r instanceof Text?o+=r.data.slice(0,20*pe):T(r)&&(o+=vl(r,e))}return o+Vr(t,"::after")}function vl(t,e){let o=y(t);if(e.seen.
has(t)||Ll.has(o))return"";if(o==="br")return" ";let n=getComputedStyle(t),r=n.display;if(!e.withHidden&&(r==="none"||p(t,"aria-hidden")==="true"||n.visibility!==
"visible"))return"";let s=k(t,o);if(!e.referred&&(kl.has(s)||s==="group"&&o!=="details"))return" ";e.seen.add(t);let i=zr(t,s)??sn(t,o,e);if(i!==null)return` ${i}\
 `;let a=rn(t,e),l=s&&!a.trim()&&p(t,"title");return l?` ${l} `:Y(r)?a:` ${a} `}function zr(t,e){return t instanceof HTMLSelectElement?[...t.selectedOptions].map(
o=>o.label).join(" "):/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(e)?P(t)?"":t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value:
p(t,"aria-valuetext")??p(t,"aria-valuenow"):null}function on(t,e,o){return t.map(r=>{let s={...e,referred:o||e.referred,withHidden:!C(r)};if(e.seen.has(r)&&!(o&&
r===e.root))return"";e.seen.add(r);let a=(r===e.root?null:zr(r,k(r)))??sn(r,y(r),s)??rn(r,s);return e.budget=s.budget,a.trim()||(p(r,"title")??"")}).join(" ").trim()}
function sn(t,e,o){let n=o.referred?[]:pt(t,"aria-labelledby"),r=n.length>0&&on(n,o,!0)||p(t,"aria-label")?.trim();if(r)return r;if(/^(input|select|textarea|button|meter|progress|output)$|-/.
test(e)){let{host:a}=R(t),l=G(t).length===0&&e==="input"&&a instanceof Element?G(a):G(t),f=on(l,o,!1);if(f)return f}if(t instanceof HTMLInputElement)return Cl(t);
if(e==="img"||e==="area")return p(t,"alt")||null;if(e==="option"||e==="optgroup")return p(t,"label")||null;let s=t instanceof SVGElement?"title":Ml.get(e);if(!s)
return null;let i=z(t).filter(T).find(a=>y(a)===s);return i&&(s==="title"?L(i):on([i],o,!1))||null}function Cl(t){let e=t.getAttribute("value");return t.type===
"image"?t.alt||e||t.title||"Submit":t.type==="submit"?e??"Submit":t.type==="reset"?e??"Reset":t.type==="button"?e:null}function Jt(t,e,o=qr.has(e)){let n={root:t,
seen:new Set,budget:Ol,referred:!1,withHidden:!1};n.seen.add(t);let r=sn(t,y(t),n),s=r?_(r):"";if(!s&&o&&!(t instanceof HTMLInputElement)&&(s=_(rn(t,n)),s))return{
name:D(s,pe),whole:n.budget>=0&&s.length<=pe};for(let i of["title","placeholder","aria-placeholder"])s||=_(p(t,i)??"");return{name:D(s,pe),whole:!1}}function _t(t){
let e=k(t),o=y(t),n=/^(textarea|select|html|body)$/.test(o)||/^(textbox|searchbox|iframe)$/.test(e),{name:r}=Jt(t,e,!n);return{role:e||"generic",name:qr.has(e)?
r:D(r,100)}}var I=t=>({id:U(t),..._t(t)});var an=()=>c(document,"scrollingElement")??c(document,"documentElement");function Nt(t,e){c(t,"scrollIntoView")({block:e,inline:e==="nearest"?"nearest":"center",
behavior:"instant"})}function qe(t,e,o){let n=Math.abs(o)>=Math.abs(e),r=n?c(t,"scrollHeight")-c(t,"clientHeight"):c(t,"scrollWidth")-c(t,"clientWidth");if(r<1)
return 0;let s=getComputedStyle(t),i=n?s.overflowY:s.overflowX;if(t===an()){let m=c(document,"body"),u=i==="visible"&&m?getComputedStyle(m):s;if(/hidden|clip/.test(
n?u.overflowY:u.overflowX))return 0}else if(!/auto|scroll/.test(i))return 0;let a=c(t,n?"scrollTop":"scrollLeft"),f=a<0||(n?s.flexDirection==="column-reverse":s.
direction==="rtl")?r+a:a;return(n?o:e)>0?r-f:f}function Il(t,e){let o=i=>qe(i,t,e)+qe(i,-t,-e)>=1,n=an();if(!n||o(n))return n;let[r,s]=[null,0];for(let i of M(document)){
if(!(o(i)||Q(i))||!C(i))continue;let{width:a,height:l}=x(i);a*l>s&&([r,s]=[i,a*l])}return r}function Yr(t,e,o){if(!e&&!o){if(!t)return{dx:0,dy:0,atEnd:!1};let m=x(
t);Nt(t,m.height>innerHeight?"start":"center");let u=x(t);return{dx:Math.round(m.x-u.x),dy:Math.round(m.y-u.y),atEnd:!1}}let n=an(),r=m=>w(m)||!n?m:n,s=S(t,m=>Q(
m)||qe(r(m),e,o)>=1),i=t?s&&r(s):Il(e,o);if(!i)return{dx:0,dy:0,atEnd:!0};let a=Q(i);if(a)return{dx:0,dy:0,atEnd:!0,frame:a};let[l,f]=[c(i,"scrollLeft"),c(i,"sc\
rollTop")];return c(i,"scrollBy")({left:e,top:o,behavior:"instant"}),{dx:Math.round(c(i,"scrollLeft")-l),dy:Math.round(c(i,"scrollTop")-f),atEnd:qe(i,e,o)<1}}var Al=.2;function*ln(t){let e=getComputedStyle(t).position;for(let o=w(t);o&&e!=="fixed";o=w(o)){let{overflow:n,position:r,display:s}=getComputedStyle(o);b(o,"\
html,body")||e==="absolute"&&r==="static"||(n!=="visible"&&!Y(s)&&(yield o),e=r)}}function me(t,{left:e,top:o,right:n,bottom:r}){let s={left:e,top:o,right:n,bottom:r};
for(let i of ln(t))s&&=V(s,x(i));return s}var Gr=t=>/auto|scroll/.test(getComputedStyle(t).overflowY)?c(t,"scrollHeight")-c(t,"clientHeight"):0;function Kr(t){if(!v(
t))return null;Nt(t,"nearest");let e=x(t),o=me(t,e);return o&&{shown:o,height:e.height+Gr(t)}}function Xr(t,e){let o=x(t),n=getComputedStyle(t),r=o.left+t.clientLeft+
parseFloat(n.paddingLeft),s=o.top+t.clientTop+parseFloat(n.paddingTop),i=V({left:e.left+r,top:e.top+s,right:e.right+r,bottom:e.bottom+s},o);return i&&me(t,i)}function Jr({
viewportArea:t}){let e=c(document,"scrollingElement"),o=s=>c(s,"clientWidth")*c(s,"clientHeight")>=Al*t,n=s=>{let i=c(s,"scrollHeight")-c(s,"clientHeight");return s===
e?window===top?0:i:i>4&&v(s)?Gr(s):0};return[...M(document)].filter(s=>o(s)&&n(s)>4).slice(0,3).map(s=>({pane:I(s),hidden:n(s)}))}var Dt=t=>new Promise(e=>setTimeout(e,t)),tt=()=>Promise.race([new Promise(requestAnimationFrame),Dt(100)]),ze,Zr=[];function $t(){return ze||(ze=new MessageChannel,
ze.port1.onmessage=()=>Zr.shift()?.(null)),ze.port2.postMessage(0),new Promise(t=>Zr.push(t))}function Ye(t){let e=null,o=n=>{e=String(n.detail)};return addEventListener(
"tabwarden:answer",o,!0),dispatchEvent(new CustomEvent("tabwarden:order",{detail:t})),removeEventListener("tabwarden:answer",o,!0),e}function Lt(t){let e=Number(
Ye(t)??NaN);return Number.isNaN(e)?null:{pending:(e&1)!==0,ticking:(e&2)!==0,framing:(e&4)!==0,hasSocket:(e&8)!==0}}function he(t){let e=Ye(t);return e===null?null:
Number(e)}var Qr=()=>Ye("copied")||null;function Ge(){return[...(Ye("sends")??"").matchAll(/^(input|unknown|timer|slow-timer) (\w+) (.*)$/gm)].slice(0,200).map(
([,e,o,n])=>{let r=Reflect.get(Document.prototype,"baseURI",document);return{trigger:e,method:o,url:URL.canParse(n,r)?new URL(n,r).href:n}})}var cn=new WeakMap;ue(({target:t,attributeName:e,addedNodes:o})=>{let n=cn.get(R(t));for(let r of n?.keys()??[]){let s=a=>T(a)&&(b(a,r)||!e&&c(a,"querySelector")(
r));(e?r.includes(`[${e}`)?[t]:[]:[...o]).some(s)&&n?.delete(r)}});function Rt(t){return st(),et().flatMap(e=>{let o=cn.get(e)??new Map,n=o.get(t)?.filter(r=>R(
r)===e&&b(r,t))??Yt(e,t);return cn.set(e,o.set(t,n)),n})}var ts=3,Zt=t=>Math.min(x(t).width,x(t).height)<=4,es=t=>getComputedStyle(t).cursor==="text";function Wt(t){let e=!!c(t,"editContext");if(!e&&y(t)!=="textarea"||
p(t,"aria-multiline")==="false"||p(t,"aria-hidden")==="true"||!C(t)||!e&&v(t)&&!Zt(t))return null;let o=0,n=S(w(t),r=>++o>ts||!Zt(r)&&v(r));if(!n||o>ts||y(n)===
"body")return null;for(let r of M(n))if(r!==t&&es(r)&&$(x(r)))return n;return null}function os(){let t=Rt("textarea,[role=textbox]");return new Map(t.flatMap(e=>[
Wt(e)].flatMap(o=>o?[[o,e]]:[])))}function Nl(t){if(!W(t))return!1;let{fontFamily:e,whiteSpaceCollapse:o}=getComputedStyle(t);return/mono|courier|consol|menlo/i.
test(e)&&o!=="collapse"}var ge=t=>Nl(t)||Wt(t)!==null,Rl=t=>t.replaceAll("\xA0"," ").replace(/[\u200b\u200c]/g,"");function Hl(t){let e=[],o=c(document,"createT\
reeWalker")(t,NodeFilter.SHOW_TEXT);for(;o.nextNode();){let i=o.currentNode.parentElement;if(y(i)==="textarea"||!es(i)||!C(i))continue;let[{top:a,height:l}=new DOMRect]=c(
i,"getClientRects")(),f=e.findLast(m=>Math.abs(m.top-a)<l/2)??e[e.push({top:a,height:l,text:""})-1];f.height=parseFloat(getComputedStyle(i).lineHeight)||l,f.text+=
Rl(L(o.currentNode))}e.sort((i,a)=>i.top-a.top);let n=i=>i?Math.min(Math.max(Math.round((e[i].top-e[i-1].top)/e[i].height),1),50):0,r=e.at(-1),s=r!==void 0&&r.top+
2*r.height-e[0].top>x(t).height&&e.length>3;return{text:e.map((i,a)=>`
`.repeat(n(a))+i.text).join(""),isPartial:s}}function fn(t){let e=Wt(t);if(e)return Hl(e);let o=[...c(t,"children")];if(o.length===0||o.some(s=>getComputedStyle(
s).display.startsWith("inline")))return{text:c(t,"innerText").replace(/\n$/,""),isPartial:!1};let n=o.filter(s=>s.hasChildNodes()&&c(s,"isContentEditable")),r=s=>[
...s.childNodes].filter(i=>!(i instanceof HTMLElement)||i.isContentEditable).map(L).join("");return{text:n.map(r).join(`
`),isPartial:n.length<o.length}}var Ke=1e5,Fl=F("meter progressbar scrollbar slider spinbutton"),Pl=["selected","readonly","required","invalid","current","modal"],_l=F("text button checkbox fi\
le image number radio range reset search submit"),Dl=/^(fa[srlb]?|fa-(fw|lg|\dx)|glyphicon|icon|ion|btn(-(default|primary|xs|sm|lg|flat|block))?|form-control|pull-\w+|(col|text|bg|[mp][trblxy]?|[wh])-.*|ui-(icon|corner|widget|state).*|ui-icon|.*[:[].*|(css|sc|jsx)-.*)$/;
function mt(t){return b(t,":disabled, [aria-disabled=true], [aria-disabled=true] *")}var ft=t=>t instanceof HTMLInputElement&&(t.type==="checkbox"||t.type==="ra\
dio");function rs(t,e,o){let n=new Set,r=(s,i)=>i&&n.add(s);if(ft(t)?r(t.indeterminate?"mixed":"checked",t.indeterminate||t.checked):t instanceof HTMLOptionElement?
r("selected",t.selected):e==="button"&&y(t)==="summary"?n.add(t.matches("[open] > *")?"expanded":"collapsed"):e==="heading"?n.add(`level=${Number(p(t,"aria-leve\
l"))||Number(y(t)[1])||2}`):t instanceof HTMLDialogElement&&r("modal",t.matches(":modal")),fe(t).some(s=>s.startsWith("aria-"))){let s=ft(t)?null:p(t,"aria-chec\
ked"),i=p(t,"aria-pressed"),a=p(t,"aria-expanded");r("checked",s==="true"),r("pressed",i==="true"),r("mixed",s==="mixed"||i==="mixed"),r("expanded",a==="true"),
r("collapsed",a==="false"),r("multiple",p(t,"aria-multiselectable")==="true");for(let l of Pl)r(l,(p(t,`aria-${l}`)||"false")!=="false")}if(!o)return[...n];if(r(
"disabled",mt(t)),r("partial",e==="textbox"&&ge(t)&&fn(t).isPartial),r("draggable",p(t,"draggable")==="true"),/^(input|select|textarea)$/.test(y(t))){for(let s of[
"readonly","required","multiple"])r(s,t.hasAttribute(s));r("multiline",t instanceof HTMLTextAreaElement),r("invalid",t.matches(":user-invalid")),t instanceof HTMLInputElement&&
r(`type=${t.type}`,!_l.has(t.type))}return[...n]}function ht(t,e){if(t instanceof HTMLSelectElement)return[...t.selectedOptions].map(o=>o.label).join(", ");if(e===
"textbox"&&ge(t))return D(fn(t).text,Ke);if(t instanceof HTMLTextAreaElement)return D(t.value,Ke);if(t instanceof HTMLInputElement)return t.type==="file"?[...t.
files??[]].map(o=>o.name).join(", "):/^(checkbox|radio|button|submit|reset|image)$/.test(t.type)?"":D(t.value,Ke);if(Fl.has(e)){let o=t instanceof HTMLProgressElement||
t instanceof HTMLMeterElement;return p(t,"aria-valuetext")??p(t,"aria-valuenow")??(o&&t.hasAttribute("value")?String(t.value):"")}return!/^(textbox|searchbox|combobox)$/.
test(e)||!W(t)?"":D(c(t,"innerText").replace(/\n$/,""),Ke)}function ns(t){let e=p(t,"id")??"",o=nt(p(t,"class")).filter(i=>!Dl.test(i)),n=p(t,y(t)==="use"?"href":
"src")??"",r=n.startsWith("data:")?"":n.replace(/\?.*/,"").replace(/.*[/#]/,"");return["title","name","data-testid","data-icon"].map(i=>p(t,i)).find(Boolean)||(/\d{3}|:/.
test(e)?"":e)||o.slice(0,3).join(" ")||r}function un(t){let e=0,o="";return S(t,n=>{let r=c(n,"previousSibling");for(;r&&(r instanceof Comment||r instanceof Text&&
!r.data.trim());)r=r.previousSibling;return r instanceof Text?o=r.data:r instanceof Element&&r.matches("label,span,b,strong,th,td,dt")&&!r.querySelector("input,\
select,textarea,button")&&r.checkVisibility()&&(o=L(r)),o||r||++e>2}),o.length<200?_(o):""}function Xe(t){let e=/^(input|select|textarea)$/.test(y(t)),o=e&&!ft(
t)&&un(t);if(o)return D(o,40);let n=[ns(t)],r=0;for(let s of e?[]:M(t)){let i=s instanceof SVGGeometryElement?"":ns(s);if(i&&n.push(i),i||++r>3)break}return t instanceof
HTMLElement&&n.push(c(t,"style").backgroundColor.replace(/^(initial|inherit|transparent)$/,"")),t instanceof SVGGeometryElement&&n.push(t.localName,p(t,"fill")??
""),D(_([...new Set(n)].join(" ")),50)}var $l=200,ss=/:has-text\(\s*(["'])((?:\\.|(?!\1)[^\\])*)\1\s*\)/g,Wl=/^(?:(?:(?![\u0e00-\u1cff\u2e80-\uffff])\p{L}){2}|\p{N}{2})$/u,Bl=F("script style noscript\
 template title desc textarea select iframe canvas video audio"),Ul=(t,e)=>(e==="table-cell"||p(t,"role")!==null)&&We.has(k(t))&&!c(t,"querySelector")("table");
function dn(t,e,o){let n=[],r=[],s=0,i=`
`,a=null,l=u=>{a&&(u=u.replace(/\s*[\n\t]\s*/g," ")),/\s/.test(i)&&u[0]===" "&&u[1]!==" "&&(u=u.slice(1)),!(!u||u===`
`&&i===`
`)&&(n.push(u),s+=u.length,i=u[u.length-1])},f=(u,d,h)=>{let g=d.contentVisibility==="hidden"?[]:ct(u).reverse();return{element:u,style:d,gap:h,children:g,start:s}},
m=[f(t,getComputedStyle(t),"")];for(;m.length>0;){let u=m[m.length-1],d=u.children.pop();if(!d)r.push({element:u.element,start:u.start,end:s}),u.element===a&&(a=
null),l(u.gap),m.pop();else if(d instanceof Text)u.style.visibility==="visible"&&l(e(d.data,u.style));else if(T(d)&&!Bl.has(y(d))){let h=getComputedStyle(d),g=y(
d)==="br"?"block":h.display;if(g==="none")continue;let A=!a&&Ul(d,g);A&&(a=d);let N=A?o("table-cell"):Y(g)?"":o(g);N!=="	"&&l(N),m.push(f(d,h,N)),d instanceof HTMLInputElement&&
/^(button|submit|reset)$/.test(d.type)&&l(e(d.value,h))}}return{text:n.join(""),spans:r}}function gt(t){let{text:e}=dn(t,(o,n)=>n.whiteSpaceCollapse==="collapse"?
o.replace(/\s+/g," "):o,o=>o==="table-cell"?"	":o.startsWith("inline")?" ":`
`);return e.split(`
`).map(o=>o.trimEnd()).join(`
`).trim()}function is({main:t}){let e=c(document,"documentElement");if(!e)return"";for(let o of t?["article","main,[role=main]"]:[]){let n=as(o).filter(C),r=n.length===
1&&gt(n[0]);if(r)return r}return gt(e)}function jl(t){let e=[];for(let o=t;o;o=c(o,"parentElement")){let n=1;for(let r=o;r=c(r,"previousElementSibling");)n++;e.
unshift(`:nth-child(${n})`)}return`:not(* > *)${e.join(">")}`}function Vl(t){let{text:e,spans:o}=dn(c(document,"documentElement"),Qt,()=>" ");return et().flatMap(
n=>{let r=t.replace(ss,(s,i,a)=>{let l=Qt(a.replace(/\\(.)/g,"$1")).trim();return`:is(${o.filter(({element:m,start:u,end:d})=>e.slice(u,d).includes(l)&&R(m)===n).
map(({element:m})=>jl(m)).join()})`});return[...c(n,"querySelectorAll")(r)]})}function as(t){if(t.search(ss)>=0)return Vl(t);new DocumentFragment().querySelector(
t);let e=[...M(document)],o=new Set(e.filter(n=>b(n,t)));for(let n of et())for(let r of c(n,"querySelectorAll")(t))o.add(r);return[...o]}function ql(t){let e=c(
document,"evaluate")(t,document,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE),o=Array.from({length:e.snapshotLength},(n,r)=>e.snapshotItem(r));return[...new Set(
o.flatMap(n=>n&&T(n)?n:n?.parentElement??[]))]}var Qt=t=>t.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s+/g," ").toLowerCase();function be(t,e,o,n){let r=c(
document,"documentElement");if(!r||!t)return[[],[]];let{text:s,spans:i}=dn(r,e,()=>o),a=[];for(let d=s.indexOf(t);d>=0;d=s.indexOf(t,d+t.length))a.push(d);let l=[],
f=[],m=[],u=0;for(let{element:d,start:h,end:g}of i){for(;u<a.length&&a[u]+t.length<=g;)m.push(a[u++]);let A=[];for(;m.length>0&&m[m.length-1]>=h;)A.push(m.pop());
let N=O=>O>h&&O<g&&Wl.test(s.slice(O-1,O+1));if(!A.some(O=>!n||!(N(O)||N(O+t.length))))continue;(g-h<=t.length+2&&s.slice(h,g).trim()===t?l:f).push(d)}return[l,
f]}function ls({css:t,xpath:e,text:o,containing:n,wholeWords:r}){let s;try{typeof t=="string"?s=as(t):typeof e=="string"&&(s=ql(e))}catch{return null}s??=be(Qt(
o??"").trim(),Qt," ",r).find(l=>l.length>0)??[];let i=Qt(n??"").trim(),a=[];for(let l of s){if(i&&!Qt(_(gt(l))).includes(i))continue;let f=v(l)||ft(l)&&G(l).some(
v);if(a.push({...I(l),visible:f})===$l)break}return a}var Je="input,textarea,[contenteditable]",Ze=t=>t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement||t instanceof HTMLSelectElement?t.value:null,Qe=t=>p(
t,t instanceof HTMLImageElement&&t.naturalWidth===0?"alt":"placeholder")??"";function bt(t,e){new DocumentFragment().querySelector(e);let o=c(t,"querySelectorAl\
l")(e);return[...new Set([...[...M(t)].filter(n=>b(n,e)),...o])]}var cs={filter:"contrast(0)",backgroundColor:"gray",color:"transparent",textShadow:"none"},to=[],pn=t=>t.replace(/[\s-]/g,"");function zl(t,e){let o=n=>e.some(r=>pn(
n).includes(r));return o(Qe(t))?!0:t instanceof HTMLSelectElement?o(L(t)??""):t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value!==""&&(P(t)||
o(t.value)):p(t,"contenteditable")!==null&&W(t)&&P(t)}async function fs({on:t,values:e=[]}){for(let r of to)r.cancel();if(to=[],!t)return null;let o=e.map(pn).filter(
Boolean),n=[...M(document)].filter(r=>zl(r,o));for(let r of o)n.push(...be(r,pn,"").flat());return to=[...new Set(n)].map(r=>c(r,"animate")([cs,cs],{duration:6e4})),
to.length>0&&window!==top&&await tt().then(tt),null}var mn="\u2022\u2022\u2022";function us({id:t}){let e=t?it(t):c(document,"documentElement");if(!e)return"";let o=new DOMParser().parseFromString("","text/html").
importNode(e,!0),n=s=>[s,...c(s,"querySelectorAll")(Je)],r=n(o);return n(e).forEach((s,i)=>{P(s)&&(p(s,"value")&&r[i].setAttribute("value",mn),L(s)&&(r[i].textContent=
mn))}),c(o,"outerHTML")}function Yl(t,e){return t?P(t)&&(!e||e.toLowerCase()==="value")?mn:e?p(t,e):Ze(t)??(gt(t)||(L(t)??"").trim()):null}function ds({selector:t,
fields:e,shown:o}){try{for(let r of e)r.selector&&new DocumentFragment().querySelector(r.selector);return bt(document,t).filter(r=>!o||v(r)).map(r=>[U(r),e.map(
s=>Yl(s.selector?bt(r,s.selector)[0]:r,s.attribute))])}catch{return null}}var Gl="dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],:popover-open",Kl="button,a,[role=button],input[type=button],[class*=close i]",Xl=[/^([×✕✖✗╳x]|(close|dismiss)( (this|the))?( (dialog|modal|popup|window|banner|overlay|notice|notification|message))?|schließen|fermer|cerrar|chiudi|fechar|sluiten|закрыть|关闭|閉じる|닫기)$/,
/^((reject|decline)( all)?( cookies)?|no,? thank(s| you)|not now|maybe later|skip|cancel|got it)$/];function ps(t){let e=bt(t,Kl).filter(r=>v(r)),o=r=>I(r).name.
trim().toLowerCase().replace(/[.!]$/,""),n=r=>!/\p{L}/u.test(o(r))&&/(^|[\s_-])close($|[\s_-])/i.test(p(r,"class")??"");return Xl.map(r=>e.find(s=>r.test(o(s)))).
find(Boolean)??e.find(n)}function ms(){let t=[...M(document)],e=t.filter(r=>b(r,Gl)&&v(r)),o=t.filter(r=>y(r)!=="body"&&getComputedStyle(r).position==="fixed"&&
!e.includes(r)&&v(r)&&ps(r)),n=r=>Number(E(r,B()));return[...o,...e.sort((r,s)=>n(r)-n(s))].map(r=>{let s=ps(r);return{overlay:I(r),closer:s?I(s):null}})}var hs=(t,e)=>JSON.stringify(t,function(o,n){return o==="sourcesContent"&&Array.isArray(n)?n.map((r,s)=>e(String(this.sources[s]))?r:null):n});async function gs({
url:t,mostBytes:e,timeoutMs:o}){let n=0,r=new TransformStream({transform:(s,i)=>(n+=s.length)>50331648?i.error():i.enqueue(s)});try{let s=await fetch(t,{signal:AbortSignal.
timeout(o)}),i=await new Response(s.body?.pipeThrough(r)).json(),a=hs(i,f=>!f.includes("node_modules/")),l=a.length<=e?a:hs(i,()=>!1);return l.length<=e?l:null}catch{
return null}}function bs({store:t,origin:e,set:o=[],remove:n}){if(e!==location.origin)throw new Error("The page is no longer on that origin");let r=window[t];for(let[s,i]of o)
r.setItem(s,i);return n!==void 0&&r.removeItem(n),Array.from({length:r.length},(s,i)=>r.key(i)??"").sort().map(s=>[s,r.getItem(s)??""])}var oo=160,hn=new Set(["script","style","template","noscript","select","textarea","datalist"]),K=(t,e=oo)=>(t??"").slice(0,e*20).replace(/\s+/g," ").trim().slice(
0,e),xt=(t,e)=>K(t.replace(/[!-~]+|\p{Nd}+/gu,o=>/\p{Nd}/u.test(o)?"":o),e),yt=t=>[...new Set(t.map(e=>K(e)).filter(Boolean))],Mt=(t,e)=>yt(e.map(o=>p(t,o))).join(
" "),vt=t=>c(t,"checkVisibility")({visibilityProperty:!0});function wt(t){let e="",o=[t];for(let n=80;n>0&&e.length<oo;n--){let r=o.pop();if(r===void 0)break;if(typeof r==
"string")e+=r;else if(Ot(r)===3)e+=(r.nodeValue??"").slice(0,2e3).replace(/\s+/g," ");else if(T(r)&&!hn.has(y(r))){let s=z(r).slice(0,n),a=s.length===1&&s[0]?.nodeValue?.
length===1||/^(b|i|u|em|strong|mark|wbr)$/.test(y(r))?"":" ";e+=a+(p(r,"alt")??""),o.push(a,...s.reverse())}}return K(e)}function eo(t){let n=(p(t,"aria-labelle\
dby")?.split(/\s+/,4)??[]).map(r=>c(R(t),"getElementById")?.(r)).map(r=>r?wt(r):"").join(" ");return[p(t,"aria-label"),n,p(t,"title")]}function Bt(t){let e=wt(t),
o=e?null:c(t,"querySelector")("[aria-label], [title]"),n=t instanceof HTMLInputElement?t.value:"";return yt([e,n,...eo(t),...o?eo(o):[]])}function xe(t){let e=K(
p(t,"class"),200).split(" ").filter(n=>!/hover|focus|active|touched|dirty|pristine|valid|ripple|anim/i.test(n)),o=Mt(t,["name","id","data-testid","data-test","d\
ata-action","data-stripe","data-fieldtype"]);return K(`${o} ${e.join(" ")}`,240)}function no(t,e){let o=t;for(let n=0;o&&n<4;n++,o=w(o)){let r=c(o,"previousSibl\
ing");for(let s=0;r&&s<6;s++,r=c(r,"previousSibling")){let i=e(r);if(i!=="")return i??""}}return""}var Jl="a[href],button,input[type=button],input[type=submit],[role=button],[role=link],[tabindex],[aria-current]",xs=300,gn=t=>b(t,"table,[role]")&&/^(table|grid|treegrid)$/.
test(k(t)),St=(t,e)=>Math.min(1e9,Math.max(0,Math.trunc(Number(p(t,e)))||0));function ys(t,e){let o=[],n=z(t).reverse();for(let r;r=n.pop();){if(!T(r)||p(r,"ari\
a-hidden")==="true")continue;let s=e(k(r));if(s&&C(r)&&o.push(r),!(s||gn(r)&&!b(t,"[role*=grid]")))for(let i of z(r).reverse())n.push(i)}return o}var Ht=t=>ys(t,
e=>e==="row"),so=t=>ys(t,e=>We.has(e));function ye(t){if(b(t,"thead > *"))return!0;let e=so(t),o=n=>k(n)==="columnheader"||b(n,"th:not([scope^=row])");return e.
some(n=>k(n)==="columnheader")&&e.every(n=>o(n)||!gt(n))}var Zl=t=>Ht(t).every(ye);function ro(t){if(Ht(t).slice(0,1).some(ye))return null;for(let e=w(t),o=0;e&&
o<3;e=w(e),o++){let n=bt(e,"table"),r=n[n.indexOf(t)-1];if(r)return Zl(r)?r:null}return null}function ws(t){let e=[...M(document)].filter(a=>gn(a)&&C(a)),o=new Set(
e.map(ro)),n=e.filter(a=>!o.has(a)),r=t&&n.findLast(a=>E(a,t)||E(ro(a)??a,t)),s=r?[r]:n.filter(a=>!t||E(t,a)),i=a=>!s.some(l=>l!==a&&E(l,a));return s.filter(i).
map(I)}function Ql(t,e){let o=c(t,"firstElementChild")?[...M(t)]:[];if(o.some(s=>b(s,"input,textarea,[contenteditable]")&&P(s)))return"\u2022\u2022\u2022";let n=gt(
t).replace(/[\ue000-\uf8ff\u200b]/g,"").trim();if(n)return n;if(e)return p(t,"aria-label")??"";for(let s of o.filter(C)){if(ft(s))return String(s.checked);let i=p(
s,"aria-checked")??ht(s,k(s));if(i)return i}let r=o.find(s=>k(s)==="img"&&C(s));return r?I(r).name:""}function Ss(t,e){let o=ro(t);return[...o?Ht(o):[],...Ht(t)].
map(n=>{let r=ye(n),s=so(n).map(i=>({column:St(i,"aria-colindex"),across:St(i,"colspan")||St(i,"aria-colspan"),down:St(i,"rowspan")||St(i,"aria-rowspan"),text:Ql(
i,r)}));return{id:U(n),index:St(n,"aria-rowindex"),top:x(n).top+e,isHeader:r,cells:s}})}function Es(t){let e=new Set(Ht(t).filter(i=>!b(i,"tfoot > *"))),o=[...M(
document)].filter(i=>gn(i)&&C(i)&&!E(t,i)&&!E(i,t)),n=ro(t),r=new Map,s=t;for(let i=0;s&&r.size<xs;s=w(s),i++){let a=s,l=o.filter(u=>u!==n&&E(a,u)),f=(u,d)=>!!(d.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),m=u=>l.length===0||f(u,t)&&!l.some(d=>f(d,t)&&f(u,d));for(let u of bt(a,Jl)){let d=u;for(;d&&!e.has(
d);)d=w(d);let h=!E(u,t)&&C(u);!d&&h&&!r.has(u)&&m(u)&&r.set(u,i)}}return[...r].slice(0,xs).map(([i,a])=>({label:I(i),captions:Bt(i),distance:a,isNext:b(i,"[rel\
~=next]"),isCurrent:(p(i,"aria-current")??"false")!=="false",isDisabled:mt(i)}))}var tc=200,ec=1e3,oc=.6,bn=new WeakMap,Ts=t=>Ht(t).filter(e=>!ye(e));function nc(t){let e=Ts(t),o=c(document,"scrollingElement"),n=(u,d)=>h=>h!==o&&c(h,`scroll${d}`)>
c(h,`client${d}`)+1&&/auto|scroll/.test(getComputedStyle(h)[`overflow${u}`]),r=u=>e.slice(0,tc).map(d=>S(d,u)).find(Boolean)??null,i=e.map(x).reduce((u,d)=>u+d.
height,0),a=St(t,"aria-rowcount")>Ht(t).length||i<x(t).height/2,l=e.slice(0,1).flatMap(so).some(u=>St(u,"aria-colindex")),f=r(n("Y","Height"))??(a?o:null),m=l?r(
n("X","Width")):null;return{down:f,across:m,top:f?.scrollTop??0,left:m?.scrollLeft??0}}var te=t=>t===c(document,"scrollingElement")?new DOMRect(0,0,innerWidth,innerHeight):
x(t);function Os(t,e){let o=te(e),n=Ts(t).filter(s=>E(e,s)).map(x).filter(s=>s.bottom>o.top),r;for(let s of n.sort((i,a)=>i.top-a.top)){if(s.top>Math.max(o.bottom,
r?r.bottom+r.height:0))break;r=s}return r}async function rc(t,e){let o=performance.now()+ec;for(let n;performance.now()<o;){await tt(),await $t();let r=L(t),s=e&&
Os(t,e),i=e&&e.scrollTop+e.clientHeight>=e.scrollHeight-1,a=!e||s&&(i||s.bottom+2*s.height>=Math.min(te(e).bottom,x(t).bottom));if(r===n&&(a||x(t).top>innerHeight))
return;n=r}}async function ks(t,e){(e==="start"||!bn.has(t))&&bn.set(t,nc(t));let{down:o,across:n,top:r,left:s}=bn.get(t),i=()=>`${o?.scrollTop} ${n?.scrollLeft}`,
a=i(),l="instant";if(e==="start"||e==="top"){let u=o&&!E(t,o);o?.scrollBy({top:u?x(t).top-te(o).top:-o.scrollTop,behavior:l})}if(e==="start"&&n?.scrollTo({left:0,
behavior:l}),e==="across"&&n){let u=getComputedStyle(n).direction==="rtl"?-1:1;n.scrollBy({left:u*oc*n.clientWidth,behavior:l})}if(e==="down"&&o&&(E(t,o)||x(t).
bottom>te(o).bottom+1)){let u=(Os(t,o)?.top??0)-te(o).top;o.scrollBy({top:Math.max(u,o.clientHeight/2),behavior:l})}e==="back"&&(o?.scrollTo({top:r,behavior:l}),
n?.scrollTo({left:s,behavior:l}));let f=i()!==a;f&&await rc(t,o);let m=o?o.scrollTop-te(o).top:0;return{rows:Ss(t,m),rowCount:St(t,"aria-rowcount"),scrolls:!!(o??
n),moved:f}}function Ls({name:t}){let e=[...M(document)],o=e.filter(s=>s instanceof HTMLFormElement&&p(s,"toolname")===t),n=e.filter(s=>b(s,"input,button,select,textarea")&&
o.includes(s.form)),r=s=>s.type==="submit"||s.type==="image";return{root:I(c(document,"documentElement")),buttons:o.map(s=>I(n.find(i=>r(i)&&i.form===s)??s)),fields:n.
filter(s=>!r(s)).map(s=>[p(s,"name")??"",I(s)])}}var Ms=3e3,sc=40,ic="img:not([src]),[data-src],[data-srcset],[data-bg],[data-original],[data-lazy]",we=()=>new Promise(t=>requestAnimationFrame(()=>requestAnimationFrame(
()=>setTimeout(t)))),vs=t=>[...t instanceof Element?[t]:[],...M(t)],Cs=t=>t instanceof HTMLImageElement&&!t.complete&&C(t),xn=t=>vs(t).filter(Cs).filter(e=>me(e,
ac(x(e)))),ac=({x:t,y:e,width:o,height:n})=>new DOMRect(t,e,o||1,n||1),Is=(t,e)=>Promise.race([Promise.allSettled(t.map(o=>o.decode())),new Promise(o=>setTimeout(
o,e))]),yn=(t,e)=>c(t,"scrollTo")({top:e,behavior:"instant"});async function As(t){let e=scrollY;return scrollTo({top:t,behavior:"instant"}),scrollY!==e&&await we(),
e}async function Ns(t){let e=c(document,"scrollingElement"),o=t??document,n=l=>Cs(l)||b(l,ic);if(!e||!vs(o).some(n))return 0;let{scrollTop:r,scrollHeight:s}=e,[
i,a]=t?[r+x(t).top,r+x(t).bottom]:[0,s];for(let l=i;l<Math.min(a,i+sc*innerHeight);l+=innerHeight)yn(e,l),await we();return yn(e,r),await Is(xn(o),Ms),await we(),
xn(o).length}async function Rs(t,e){let o=t===c(document,"scrollingElement");if(!o&&!/auto|scroll/.test(getComputedStyle(t).overflowY))return null;e!==void 0&&(yn(
t,e),await we(),await Is(xn(t),Ms/3),await we());let{x:n,y:r}=o?{x:0,y:0}:x(t),s=new DOMRect(n+t.clientLeft,r+t.clientTop,t.clientWidth,t.clientHeight),i=o?s:me(
t,s);return i&&{shown:i,scrolled:t.scrollTop,from:t.scrollTop+i.top-s.top,length:t.scrollHeight}}var wn={};function Hs({medium:t,on:e,values:o=[]}){let n=wn[t];if(wn[t]=void 0,e){let r=f=>f.replace(/[\s-]/g,""),s=[...new Set(o.map(r))].filter(Boolean),i=new Map,
a=()=>{let f=d=>d instanceof HTMLSelectElement?L(d):Ze(d),m=d=>s.some(h=>r(f(d)||Qe(d)).includes(h)),u=bt(document,`${Je},select,img`).filter(d=>P(d)||m(d));for(let d of[
...u,...s.flatMap(h=>be(h,r,"").flat())]){if(i.has(d))continue;let h=E(d,B())?{fontSize:"0px"}:{visibility:"hidden"},g=t==="print"?h:{filter:"contrast(0)",backgroundColor:"\
gray",color:"transparent"},A=c(d,"animate")([g,g],{duration:0,fill:"both"});A.persist(),i.set(d,A)}};a();let l=setInterval(a,250);addEventListener("input",a,!0),
wn[t]=()=>{clearInterval(l),removeEventListener("input",a,!0),i.forEach(f=>f.cancel())}}return n?.(),null}async function Fs(){let t=performance.now()+1500;for(let e=0;performance.
now()<t&&(e<4||performance.getEntriesByType("paint").length===0);e++)await new Promise(o=>{requestAnimationFrame(o),setTimeout(o,300)});return null}var lc=/^(class|id|variant|severity|kind|type|color|intent|tone|theme|appearance|data-.*)$/,cc=/(^|[^a-z])(busy|loading|running|pending|skeleton|spinner|spinning|recalculating|generating|submitting)([^a-z]|$)/i,
fc=/(^|[^a-z])(busy|loading|running|pending|submitting)$/i,Ps="[class*=toast i]",En="[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([valu\
e])",Sn=new Map,ee=null;function _s(t){let e=y(t),o=e.includes("-")?[e]:[];for(let n of fe(t)){let r=lc.test(n)?p(t,n)??"":null;r===""||r==="true"?o.push(n.replace(
/^data-/,"")):r&&(n==="class"||r.length<50&&!r.includes(" "))&&o.push(...nt(r))}return o}var Ds=(t,e)=>_s(t).filter(o=>e.test(o)).join(" ").slice(0,200);function Tn(t){
if(!X(t))return!1;let e=_s(t).map(s=>s.replace(/[A-Z]/g," $&")),o=b(t,"html,body")?fc:cc,r=e.some(s=>o.test(s)&&!/:|\bno[nt]?\b/i.test(s))||b(t,En)?t:c(t,"query\
Selector")(En);return r!==null&&v(r)}function $s(){let t=["class","data-testid"].flatMap(e=>["loading","spinner","busy","skeleton"].map(o=>`[${e}*=${o} i]`));return[
...c(document,"querySelectorAll")([En,...t].join())].slice(0,200).filter(Tn).length}function uc(t){if(!Sn.has(t)&&(ee??=new OffscreenCanvas(1,1).getContext("2d",
{willReadFrequently:!0}))){ee.clearRect(0,0,1,1),ee.fillStyle="transparent",ee.fillStyle=t,ee.fillRect(0,0,1,1);let[e,o,n,r]=ee.getImageData(0,0,1,1).data,s=r>8&&
Math.max(e,o,n)-Math.min(e,o,n)>6;Sn.set(t,s?[e,o,n]:null)}return Sn.get(t)??null}function dc(t){let e=c(t,"previousElementSibling");return!e||L(e).trim()?[]:[e,
...c(e,"querySelectorAll")("*")].slice(0,6).map(n=>getComputedStyle(n)).flatMap(n=>[n.backgroundColor,n.fill,n.color])}function pc(t){let e=b(t,Ps)?"span,svg,i,\
div":b(t,"[role=alert],[role=status]")?"span,svg,i":"";return(e?[...c(t,"querySelectorAll")(e)]:[]).slice(0,6).filter(n=>!L(n).trim()).map(n=>getComputedStyle(n).
backgroundColor)}function Ws(t,e,o){let n=e.filter(l=>!b(l,"html,body")),r=n.map(l=>getComputedStyle(l)),{color:s}=getComputedStyle(t),i=c(document,"body");return[
...r.map(l=>l.backgroundColor),...i&&s===getComputedStyle(i).color?[]:[s],...r.filter(l=>parseFloat(l.borderLeftWidth)>0).map(l=>l.borderLeftColor),...o||n.some(
l=>b(l,Ps))?[...n.slice(0,3).flatMap(dc),...n.flatMap(pc)]:[]].map(uc).filter(l=>l!==null).slice(0,4)}var Bs="input:not([type=hidden]), select, textarea, button",On=t=>t instanceof HTMLInputElement&&/^(submit|image|button|reset)$/.test(t.type);function at(t){if(t instanceof
HTMLInputElement)return On(t)?"":t.type;let e=y(t);if(e==="select"||e==="textarea")return e;if(t instanceof HTMLBodyElement&&t.isContentEditable)return"editable";
let o=p(t,"contenteditable");return o!==null&&o!=="false"?"editable":""}function mc(t){if(T(t)&&(b(t,Bs)||c(t,"querySelector")(Bs)))return null;let o=xt(wt(t),80);
return/\p{L}/u.test(o)?o:""}function Se(t,e){let o=at(t),n=K(p(t,"name"));if(o==="hidden")return{type:o,name:n,hidden:!0};let r=S(t,l=>y(l)==="label"),s=yt([...e.
slice(0,3),...r?[r]:[]].map(wt)),i=c(R(t),"host"),a=i instanceof Element?Mt(i,["label","name"]):"";return{type:o,name:n,id:K(p(t,"id")),hints:xe(t),autocomplete:Mt(
t,["autocomplete","x-autocompletetype"]),labels:yt([...s,p(t,"placeholder"),...eo(t),a]),nearby:s.length>0?"":no(t,mc),max_length:t instanceof HTMLInputElement?
Math.max(t.maxLength,0):0,masked:o!=="select"&&Qo(t),hidden:!vt(t)}}function Us(t){let e=t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement,o=Se(t,
e||t instanceof HTMLSelectElement?[...t.labels??[]]:[]);if(o.masked||o.type==="select")return o;let n=e?t.value:c(t,"textContent")??"",r=(e?t.selectionStart:null)??
n.length,s=(e?t.selectionEnd:null)??n.length;if(r===n.length)return{...o,value:n.slice(-200)};let i=Math.max(0,r-200),a=n.slice(r,s).slice(-200);return{...o,value:n.
slice(i,r)+a+n.slice(s,s+200),selection:[r-i,r-i+a.length]}}var hc=["type","name","id","autocomplete","placeholder","aria-label"],kn=new WeakMap;function Ln(t){let e=hc.map(o=>p(t,o)).join(`
`);return kn.get(t)?.written!==e&&kn.set(t,{written:e,facts:Se(t,G(t))}),kn.get(t)?.facts??{}}var Mn=t=>t instanceof HTMLInputElement&&/^(text|tel|number|hidden)$/.
test(t.type)&&t.value!=="";function vn(t){let e=t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?t.value:L(t),o=[...new Set([e??"",p(t,"value")??
""])].filter(Boolean),n=P(t);return n&&p(t,"type")!=="hidden"&&o.forEach(Xt),{id:U(t),values:o,secret:n,facts:Ln(t)}}var js=()=>[...M(document)].filter(t=>Mn(t)||
P(t)).map(vn);function Vs(t){let e=t.form,n=[...M(document)].filter(r=>b(r,"input:not([type=hidden]),select,textarea")).filter(r=>!e||r.form===e).map(r=>[r.value,
r.checked]);return[...JSON.stringify(n)].reduce((r,s)=>Math.imul(r,31)+s.charCodeAt(0)>>>0,0)}var Ys=4e3,Cn=600,gc=60,qs=60,bc=24,In="h1, h2, h3, h4, h5, h6, legend, [role=heading]",Gs="body, main, nav, aside, dialog, [role=dialog], [role=main], [role=se\
arch], [role=form], [role=navigation]",xc="dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal",zs="\\p{Sc}|\\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY\
|INR|BRL|MXN|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|TL|kr|Ft|lei|Rp|Rs|RM)\\b|z\u0142|K\u010D|\u0440\u0443\u0431|\u0433\u0440\u043D|\u043B\u0432|\u5186|\u5143|\uC6D0",
Ks=new RegExp(`(?:(?:${zs})\\.? ?\\d[\\d.,]{0,14}|\\d[\\d.,]{0,14} ?(?:${zs}))[^\\d\\p{Sc}]{0,20}`,"gu"),yc=t=>Kt(t)||/card|kredit|\bcc|cv[vc]|csc|pass/i.test(Mt(
t,["name","id"])),wc=t=>t instanceof HTMLInputElement&&(/^(text|email|tel|password)$/.test(t.type)?t.value!=="":t.type==="checkbox"&&t.checked),io=t=>(t instanceof
HTMLButtonElement||t instanceof HTMLInputElement)&&/^(submit|image)$/.test(t.type)&&t.form!==null;function lo(t){let e=Mt(t,["data-method","data-turbo-method"]);
return!/^(a|area)$/.test(y(t))||/post|put|patch|delete/i.test(e)?"":K(p(t,"href"),300)}function An(t){let e=y(t)==="input"?t:c(t,"querySelector")("img"),o=e&&p(
e,"src")?.match(/^(?!data:)[^?#]*/)?.[0].split("/").pop();return K(`${xe(t)} ${o??""}`,280)}function Xs(t){let e=y(t);return e==="a"?/^(#|javascript:|$)/i.test(
lo(t)):e==="button"||On(t)||p(t,"role")==="button"?!0:ot(t)&&c(t,"childElementCount")<=1&&!c(t,"querySelector")("input, button, a")}function ao(t,e){let o={fields:[],
buttons:[],headings:[],frames:[],labels:[]},[n,r]=["",""],s=[[t,!0]];for(let i=s.pop();i&&e-- >0;i=s.pop()){let[a,l]=i;if(Ot(a)===3&&r.length<6e3){let m=K(a.nodeValue,
300);m&&(r+=` ${m}`),m&&l&&(n+=` ${m}`)}if(!T(a))continue;let f=y(a);if(at(a))o.fields.push(a);else if(a!==t&&Xs(a))o.buttons.push(a);else if(f==="iframe")o.frames.
push(a);else if(!hn.has(f)&&f!=="svg"&&(f!=="form"||a===t)){f==="label"&&o.labels.push(a),b(a,In)&&o.headings.push(a);let m=l&&f!=="a"&&f!=="label"&&p(a,"hidden")===
null;for(let u of z(a).slice(0,e).reverse())s.push([u,m])}}return{...o,root:t,prose:n,shown:r,budget:e}}function Sc(t){let e,[o,n,r]=[0,0,Ys],s=w(t);for(let i=0;s&&
i<12&&n<3&&!c(s,"getElementsByTagName")("*").item(Cn);i++,s=w(s)){let a=ao(s,r);if(r=a.budget,r<=0)break;let l=a.frames.length+a.fields.filter(m=>!/hidden|checkbox/.
test(at(m))).length;if(e?.headings.length&&a.headings.length>e.headings.length&&a.buttons.length>e.buttons.length&&o>0&&e?.buttons.length||(l>o||l>0&&!e?.buttons.
length?[e,o,n]=[a,l,0]:e&&n++,b(s,Gs)))break}return e}function Js(t){let e=w(t);for(let n=0;e&&n<4&&!c(e,"getElementsByTagName")("*").item(gc);n++,e=w(e)){let{prose:r,
shown:s}=ao(e,Cn);if(s.match(Ks))return xt(r,600);if(b(e,Gs))break}let o=S(t,n=>b(n,xc));return o?xt(ao(o,Cn).prose,600):""}function Ec(t){if(!T(t))return"";if(b(
t,"form, nav, footer")||c(t,"querySelector")("form"))return null;let e=b(t,In)?t:c(t,"querySelector")(In);return e&&vt(e)?wt(e):""}var Nn=t=>({url:t instanceof HTMLIFrameElement?
K(t.src.split(/[?#]/,1)[0],300):"",title:Mt(t,["title","name","id"])});function Tc(t,{fields:e,buttons:o}){let n=new Set([...e,...o]),r=[];for(let s of Array.prototype.
slice.call(c(t,"elements"),0,1e3))n.has(s)||(at(s)?e.push(s):Xs(s)&&(s.compareDocumentPosition(t)&4?r:o).push(s));o.unshift(...r)}function Zs(t,e){let o=t.form,
r=(/^(input|button|select|textarea)$/.test(y(t))?o:null)??S(t,O=>O instanceof HTMLFormElement),s=r?ao(r,Ys):e?void 0:Sc(t);if(!s)return;r instanceof HTMLFormElement&&
Tc(r,s);let{root:i}=s,a=O=>(r&&(p(t,`form${O}`)??p(r,O)))??"",l=a("action")&&(URL.parse(a("action"),c(document,"baseURI"))?.href??""),f=O=>s.labels.filter(j=>j instanceof
HTMLLabelElement&&j.htmlFor&&j.htmlFor===p(O,"id")),m=new Map,u=s.fields.filter(O=>{let j=at(O),dt=(m.get(j)??0)+1;return m.set(j,dt),dt<=(j==="text"?qs:qs/4)||
dt<200&&yc(O)}),d=s.buttons.find(io),h=s.buttons.filter(O=>O===d||vt(O)),g=s.headings.slice(0,12).filter(vt).map(wt),A=u.map(O=>Se(O,f(O))),N=A.filter((O,j)=>wc(
u[j])).map(({name:O,id:j,labels:dt})=>O||j||dt?.[0]||"");return{form:{formless:!r,action:l.slice(0,500),method:K(a("method")).toLowerCase(),hints:`${xe(i)} ${Mt(
i,["role","aria-label"])}`.trim(),fields:A,buttons:h.filter((O,j)=>O===d||j>=h.length-bc).map(O=>({names:Bt(O).map(j=>xt(j)),hints:An(O),name:K(p(O,"name")),submits:io(
O)})),headings:yt((g.length>0?g:[no(i,Ec)]).map(O=>xt(O))),text:xt(s.prose,600),prices:yt(s.shown.match(Ks)??[]).slice(0,8),frames:s.frames.slice(0,12).filter(vt).
map(Nn)},filled:N}}var Oc=400,kc=100,Lc=/^(?:(?:log|sign) ?(?:out|off)(?: \S+)?|ausloggen|abmelden|(?:se )?déconne\S+|cerrar sesión|terminar sessão|sair|esci|uitloggen|log(?:g|ga)? u[td]|kirjaudu ulos|wyloguj(?: się)?|odhlásit(?: se)?|kijelentkezés|çıkış(?: yap)?|выйти|выход|вийти|ログアウト|退出(?:登录)?|登出|로그아웃)$/i,
Mc=/^[^#]*[/=](?:log|sign)[_-]?(?:out|off)(?:\.\w+)?\/?(?:[?&]|$)/i,vc=/^(?:log|sign) ?in$/i,Cc=/\/(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:\?|$)/i,Ic=/newsletter|unsubscribe|#[^/]/i;
function co(){let t=c(document,"querySelectorAll")("a, button, form, input[type=submit], [role=menuitem]"),e=!1;for(let o=0;o<t.length;o++){o===Oc&&(o=Math.max(
o,t.length-kc));let n=t[o],r=n instanceof HTMLFormElement,s=r?"":(p(n,"value")??n.textContent??"").trim(),i=p(n,"data-url")??p(n,r?"action":"href")??"";if(Mc.test(
i)||Lc.test(s)&&!Ic.test(i))e=!0;else if((vc.test(s)||Cc.test(i))&&vt(n))return!1}return e}var Rn="a[href], area[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=menuitem]",ti="summary, [type=reset], [role=tab\
], [role=radio], [role=checkbox], [role=switch], [role=option], [role=combobox], [aria-expanded], [aria-pressed]",fo=t=>!b(t,"html, body, form")&&!c(t,"querySel\
ector")("input:not([type=hidden]), select, textarea, button, a[href]")&&wt(t).length<oo-1,Qs=t=>t!==null&&getComputedStyle(t).cursor==="pointer",ei=t=>ot(t)||Qs(
t)&&!Qs(w(t));function Ac(t){let e=S(t,n=>b(n,`${Rn}, ${ti}`)||at(n)||n instanceof HTMLLabelElement&&n.control);if(e instanceof HTMLLabelElement)return e.control??
e;let o=S(t,n=>n===e||ei(n));return!o||o===e?e??t:e&&(b(e,Rn)||at(e)||fo(e))?e:fo(o)?o:t}function Nc(t,e){let o=[],n=t;for(let r=0;n&&r<8;r++,n=w(n)){if(n===e||
at(n)||n instanceof HTMLLabelElement&&at(e))continue;(b(n,"button, label, [role=button]")||ot(n)&&!lo(n)&&fo(n))&&o.push(...Bt(n))}return yt(o).slice(0,6)}var Hn=()=>(location.
protocol==="about:"&&origin!=="null"?`${origin}/`:location.href).replace(/#.*/s,"").slice(0,2e3);function uo(t){let e=Ac(t),o=y(e),n=at(e)!=="",r=b(e,Rn),s=!n&&
(r||fo(e)),i=s?Bt(e):[],a=lo(e),{form:l,filled:f=[]}=Zs(e,!/^(#|javascript:|$)/i.test(a))??{},m={url:Hn(),top:window.top===window,title:xt(c(document,"title")),
tag:o,role:K(p(e,"role")),names:i,hints:s?An(e):"",href:a,scripted:s&&(a?ot(e):ei(e)),toggles:b(e,ti),submits:io(e),field:n?Us(e):void 0,frame:o==="iframe"?Nn(e):
void 0,form:l,notice:s&&!l?Js(e):"",within:a?[]:Nc(t,e).filter(u=>!i.includes(u)),context:{signed_in:l!==void 0&&co(),filled:f}};return JSON.parse(JSON.stringify(
m,(u,d)=>typeof d=="string"?d.toWellFormed():d))}var Rc=F("head script style noscript template svg iframe canvas video audio datalist"),Hc="a[href],button,summary,[role=button],[role=link],[role=tab],[role=men\
uitem],[role=option]",ri="tr,li,article,blockquote,[role=row],[role=listitem],[role=article],[role=treeitem]",Fc="header,nav,footer,[role=banner],[role=navigati\
on]",Pc=700,_c=3e3,Ee={telling:150,prose:300,records:300,fields:200,lost:20},oi=t=>t.replace(/\P{L}/gu,""),Dc=t=>b(t,"textarea,select,input:not([type=hidden],[t\
ype=submit],[type=button],[type=reset],[type=image])")||p(t,"contenteditable")!==null&&W(t),Fn=class{blocks=[];fields=[];pieces=[];changes=Fr();constructor(e){this.
telling=e}read(e){for(let o=this.enter(e,null);o;){let n=o.children.pop();n?n instanceof Text?this.addText(n,o):T(n)&&(o=this.enter(n,o)??o):o=this.leave(o)}}enter(e,o){
let n=y(e);if(Rc.has(n))return null;let{display:r,fontFamily:s}=getComputedStyle(e);if(!c(e,"firstElementChild")&&/^"?material (icons|symbols)/i.test(s)||r==="n\
one"||Y(r)&&p(e,"aria-hidden")==="true")return null;n==="br"&&o&&this.pieces.push({text:" ",holder:o,drawn:!1});let i=Dc(e),a=i||n==="button"||!(Y(r)||r.startsWith(
"inline"));a&&this.endBlock();let{changes:l}=this,f=l?.wasRestyled(e),m=!l||o?.age==="drawn"||l.wasAdded(e)||i&&f,u={element:e,outer:o,children:i?[]:ct(e).reverse(),
breaks:a,inControl:o?.inControl||b(e,Hc),age:m?"drawn":f?"uncovered":o?.age??"untouched",marks:Ds(e,this.telling),length:0,fields:i?[e]:[]};return i&&this.fields.
push(u),u}leave({outer:e,breaks:o,length:n,fields:r}){return(o||!e)&&this.endBlock(),e?(e.length+=n,e.fields.length<2&&e.fields.push(...r),e):null}addText(e,o){
o.length+=e.data.trim().length,this.pieces.push({text:e.data,holder:o,drawn:o.age==="drawn"||!!this.changes?.wasAdded(e)})}endBlock(){let{pieces:e}=this;if(e.length===
0)return;this.pieces=[];let o=_(e.map(s=>s.text).join(""));if(!o)return;let n=({text:s,holder:i})=>/\p{L}/u.test(s)?Math.min(s.length,999)+(i.inControl?0:1e3)+(i.
marks&&!i.breaks?1e3:0):0,r=e.reduce((s,i)=>n(i)>n(s)?i:s).holder;this.blocks.push({text:o,speaker:r,age:e.some(s=>s.drawn&&s.text.trim())?"drawn":r.age})}};function ni(t,e){
let o=t;for(;o&&!e(o);)o=o.outer;return o}function si(t){let e=[t];for(let o=t.outer;o?.outer&&e.length<9&&!(o.length>t.length+Pc||o.fields.length>1);o=o.outer)
e.push(o);return e}function ii(t){for(let{element:e}of t){if(b(e,"[role=alert],[role=alertdialog],[aria-live=assertive]"))return"alert";if(b(e,"[role=status],[a\
ria-live=polite]:not(table,tbody,ul,ol,[role=log])"))return"status"}return t.slice(0,3).some(({element:e})=>b(e,"h1,h2,h3,[role=heading]"))?"heading":""}var ai=t=>_t(
t).name||Xe(t);function $c({text:t,speaker:e,age:o,isOutput:n},r){let s=si(e),i=ii(s),a=ni(e,({element:g})=>b(g,ri)),l=a&&(a.length<_c||y(a.element)==="article"),
f=s.map(({element:g})=>r.get(g)).find(Boolean)??s.slice(0,4).find(g=>g.fields.length===1&&!b(g.element,"form,main,body"))?.fields[0],m=f&&!b(f,"[type=checkbox],\
[type=radio]"),u=e.inControl||n||ni(e,({element:g})=>b(g,Fc)),d=s.filter(g=>g.fields.length===0).slice(0,5).map(g=>g.element),h=e.inControl?"control":l&&!m?"rec\
ord":f?"field":"page";return{text:D(t,600),marks:s.map(g=>g.marks).filter(Boolean),role:i,colours:u?[]:Ws(e.element,d,i==="alert"||i==="status"),place:h,field:h===
"field"&&f?ai(f):"",age:o}}function Wc({element:t,marks:e,age:o}){let n=!b(t,"select,[type=checkbox],[type=radio],[type=file],[type=range],[type=search]");return{
name:p(t,"name")??"",label:ai(t),kind:He(t)?"password":n?"text":"other",autocomplete:p(t,"autocomplete")??"",value:n&&!P(t)?ht(t,"textbox").slice(0,300):"",invalid:(p(
t,"aria-invalid")||"false")!=="false",marks:e,age:o}}function Bc(t,e){let o=oi(e.map(s=>s.text).join("")),n=[],r=0;for(let[,,s,i]of t){let a=s==="text"||s.endsWith(
"cell")?oi(i):"",l=o.indexOf(a,r);if(l>=0)r=l;else if(!o.includes(a)&&n.push(i.slice(0,200))===Ee.lost)break}return n}function Uc(t){let e={telling:[],prose:[],
records:[]};for(let r of t){let s=si(r.speaker),i=s.some(l=>l.marks)||/alert|status/.test(ii(s)),a=r.speaker.inControl||s.some(({element:l})=>b(l,ri));i?e.telling.
push(r):(r.age!=="untouched"||!a)&&e[a?"records":"prose"].push(r)}let o=(r,s)=>r.length>s?[...r.slice(0,s-50),...r.slice(-50)]:r,n=new Set([...o(e.telling,Ee.telling),
...o(e.prose,Ee.prose),...o(e.records,Ee.records)]);return t.filter(r=>n.has(r)&&v(r.speaker.element))}function li(t,e){let o=new Fn(new RegExp(t,"i")),n=c(document,
"documentElement");n&&o.read(n);let{blocks:r,changes:s}=o,i=o.fields.slice(0,Ee.fields).filter(({element:f})=>v(f)),a=new Map,l=new Map;for(let f of i){let{element:m}=f,
u=Wc(f),d=m.form??null;u.value&&b(m,":disabled,[readonly]")&&r.push({text:_(u.value),speaker:f,age:s?"uncovered":"drawn",isOutput:!0}),a.set(d,[...a.get(d)??[],
u]);for(let h of["aria-errormessage","aria-describedby"].flatMap(g=>pt(m,g)))l.set(h,m)}return{url:location.href,isNewDocument:!s,messages:Uc(r).filter(({speaker:f})=>s||
!en(f.element)).map(f=>$c(f,l)),forms:[...a.values()],textLength:r.reduce((f,m)=>f+m.text.length,0),lost:s?Bc(e,r):[],busy:s?[...s.elements].some(Tn):!1}}var jc=100,fi=["click","dblclick","mousedown","mouseup","pointerdown","pointerup"],po={form:null,at:0};function ci(t,e){Reflect.get(globalThis,"tabwardenTell")?.(
JSON.stringify({pressed:t,facts:uo(e)}))}var Vc=(t,e)=>po.form===t&&e.timeStamp-po.at<jc;function qc(t){let[e]=t.composedPath();if(!(!Object.hasOwn(globalThis,"\
tabwardenTell")||!(e instanceof Element))){if(fi.includes(t.type)){let o=e.closest("button, input");t.type==="click"&&o&&/^(submit|image)$/.test(o.type)&&(po={form:o.
form,at:t.timeStamp}),t.isTrusted||ci(!0,e)}else if(e instanceof HTMLFormElement&&!Vc(e,t)){let o=t instanceof SubmitEvent?t.submitter:null;po={form:e,at:t.timeStamp},
ci(o!==null,o??e)}}}function ui(){let t=()=>[...fi,"submit","formdata"].forEach(e=>addEventListener(e,qc,!0));t(),new MutationObserver(t).observe(document,{childList:!0})}var zc=/^(https?|about|blob|data|file|javascript|ws)s?:/i,mo=[];function di(t,e){!/^[a-z][\w+.-]*:/i.test(e)||zc.test(e)||t.defaultPrevented||(t.preventDefault(),
mo.length<3&&mo.push(e.slice(0,300)))}function pi(){Reflect.get(globalThis,"navigation")?.addEventListener("navigate",t=>di(t,t.destination.url)),addEventListener(
"click",t=>{let e=t.composedPath().find(o=>o instanceof HTMLAnchorElement);e?.target&&di(t,e.href)})}function mi(){let t=mo;return mo=[],t}var hi=300,Yc=600,Gc=/^(class|style|hidden|open|data-.*)$/,Kc=/^(?:[\s.,:/|()%~+-]*\d(?: ?(?:ms|s|sec|m|min|h|[kmg]i?b)\b)?)+[\s.)%]*$/i,ho=t=>t.replace(/\d+(?:[.,:]\d+)*/g,
"0"),Xc=(t,e)=>t.includes(e)||ho(t)===ho(e),Pn=t=>X(t)&&v(t),_n=t=>_(gt(t)),go=class{shown=new Map;looks=0;constructor(e){this.before=e}note(e){if(this.looks>hi)
return;let o=new Set;for(let{type:n,target:r,addedNodes:s,attributeName:i}of e)if(!(n==="attributes"&&!Gc.test(i??"")))for(let a of n==="childList"?s:[r])o.add(
T(a)?a:w(a));for(let n of o){if(!n||++this.looks>hi||L(n).length>Yc||b(n,"html,body,script,style,:read-write")||c(n,"querySelectorAll")("a,button,input").length>
3||!Pn(n)||c(n,"querySelector")("[contenteditable]:read-write"))continue;let s=_n(n);s&&!Kc.test(s)&&!this.shown.has(s)&&this.shown.set(s,n)}}gone(){let e=[...this.
shown].filter(([i,a])=>!Pn(a)||!Xc(_n(a),i)),o=c(document,"documentElement");if(e.length===0||!o)return[];let n=_n(o),r=this.before.map(i=>i[3]).join("").replaceAll(
" ",""),s=e.filter(([i,a])=>!n.includes(i)||X(a)&&!Pn(a)).map(([i])=>i).filter(i=>!r.includes(i.replaceAll(" ","")));return s.filter(i=>!s.some(a=>a!==i&&a.includes(
i))).filter((i,a,l)=>l.findLastIndex(f=>ho(f)===ho(i))===a).slice(0,5).map(i=>D(i,200))}};var gi=1e3,Jc=4,Zc=/^(opacity|visibility|display|transform|translate|scale|(max)?(height|width)|top|left|right|bottom|margin|grid|clip)/i,Ut=null,bo=()=>et().flatMap(
t=>c(t,"getAnimations")()).filter(t=>t.playState==="running");function Qc({effect:t,timeline:e}){return!(t instanceof KeyframeEffect)||!(e instanceof DocumentTimeline)||
!(Number(t.getComputedTiming().endTime)<=gi)?!1:t.getKeyframes().some(o=>Object.keys(o).some(n=>Zc.test(n)))}function tf({effect:t}){let{target:e,pseudoElement:o}=t;
return!e||o?!1:/\S/.test(c(e,"textContent"))||c(e,"querySelector")("a,button,input,img,slot")!==null}function ef({downloadRequest:t}){Ut&&t!==null&&(Ut.downloads=
!0)}function of({target:t,isTrusted:e}){e&&Ut?.invalid.add(t)}function nf(t){let e=[...t?.invalid??[]].filter(o=>o.isConnected&&o.validationMessage);return e.some(
o=>o===B())?e.slice(0,5).map(o=>({field:I(o),message:o.validationMessage})):[]}function bi(t){let e={sightings:new go(t),earlier:new Set(bo()),restyled:new Map,
invalid:new Set,downloads:!1,changes:0,restyles:0,firstRestyle:0,scrollY};Hr(),Reflect.get(globalThis,"navigation")?.addEventListener("navigate",ef);for(let o of et())
c(o,"addEventListener")("invalid",of,!0);return Xo(o=>{e.changes++;for(let{attributeName:n,target:r}of o)n==="style"&&(e.restyled.has(r)||e.restyled.set(r,!Fe(r)),
e.restyled.get(r)&&(e.restyles++,e.firstRestyle||=performance.now()));e.sightings.note(o)}),Ut=e,Lt("watch"),null}function xi(){return Ut=null,Xo(null),Lt("unwa\
tch"),null}async function rf(t){if(!t.restyles||performance.now()-t.firstRestyle>gi)return!1;let e=t.restyles;for(let o=0;o<3&&t.restyles===e;o++)await Promise.
all([tt(),Dt(15)]);return t.restyles!==e}async function yi(t,e){let o=performance.now()+t,n=Ut;(e||n&&n.scrollY!==scrollY||!Lt("status"))&&await tt();let r,s=0;
do{let i=n?.changes;if(await $t(),await Promise.all([$t(),Dt(0)]),!n||n!==Ut)break;let a=Lt("status");if(r=a?.pending||bo().some(l=>!n.earlier.has(l)&&Qc(l)&&tf(
l)),r?await Dt(Jc):a?.ticking&&(r=await rf(n)),!r&&(n.changes===i||++s>10))break}while(performance.now()<o);return st(),{busy:!!r,transient:n?.sightings.gone()??
[],invalid:nf(n),sends:Ge(),copied:Qr(),appLinks:mi(),downloads:n?.downloads??!1}}var wi=t=>Q(t)!==null||/^i?frame$/.test(y(t));function Dn(t){for(let e of M(document))if(Q(e)===t)return e;return null}function $n(t){let e=new DOMMatrix;for(let l=t;l;l=
w(l)){let{transform:f,rotate:m,scale:u,zoom:d}=getComputedStyle(l),[h,g=h]=u==="none"?[1]:u.split(" ").map(Number),A=new DOMMatrix().rotate(/^\S+deg$/.test(m)?parseFloat(
m):0).scale(h,g).scale(Number(d)||1).multiply(new DOMMatrix(f));e=new DOMMatrix([A.a,A.b,A.c,A.d,0,0]).multiply(e)}let o=x(t),{offsetWidth:n,offsetHeight:r,clientLeft:s,
clientTop:i}=t,a=getComputedStyle(t);return new DOMMatrix().translate(o.x+o.width/2,o.y+o.height/2).multiply(e).translate(s+parseFloat(a.paddingLeft)-n/2,i+parseFloat(
a.paddingTop)-r/2)}function Si(t,e){if(!wi(t))return I(t);let{x:o,y:n}=$n(t).inverse().transformPoint({x:e.x,y:e.y});return{...I(t),frame:{id:Q(t),x:o||0,y:n||0}}}
var Ei=t=>wi(t)?{...I(t),frame:{id:Q(t)}}:I(t);var sf=5,af=80;function Ti(t){let e=[];for(let o=w(t);o&&y(o)!=="body"&&e.length<sf;o=w(o))e.push(o);return e}function Wn(t){let e=Ti(t).filter(i=>!Zt(i)&&v(i)),
o=i=>i!==t&&Gt.has(k(i))&&v(i)&&p(i,"aria-hidden")!=="true",n=2*Math.max(x(t).height,20),r=(i,a)=>x(i).height<=n||a===0&&(Zt(t)||!v(t)),s=e.findIndex((i,a)=>!r(
i,a)||[...M(i)].some(o));return e.slice(0,s<0?3:Math.min(s,3))}function Oi(t){let e=t instanceof HTMLInputElement?Wn(t).findLast(o=>!o.querySelector("label")):t;
return e instanceof HTMLElement?c(e,"innerText").slice(0,1e3):""}function ki(t){if(k(t)!=="slider"||t instanceof HTMLInputElement)return null;let[e,o,n]=[["now",
NaN],["min",0],["max",100]].map(([m,u])=>Number(p(t,`aria-value${m}`)??u));if(![e,o,n].every(Number.isFinite))return null;let r=p(t,"aria-orientation")==="verti\
cal",s=m=>x(m)[r?"height":"width"],a=x(t).width<3*x(t).height&&x(t).height<3*x(t).width?Ti(t).find(m=>s(m)>3*s(t)):void 0,l=a?s(a):0,f=getComputedStyle(t).direction===
"rtl"?-l:l;return{now:e,min:o,max:n,travel:r?{x:0,y:-l}:{x:f,y:0}}}var Li=t=>t.maxLength===1||t.size===1||t.autocomplete==="one-time-code";function Mi(t){let e=l=>l instanceof
HTMLInputElement&&/^(text|tel|number|password)$/.test(l.type)&&l.value.length<=1&&x(l).width<=af&&!Zt(l);if(!e(t))return[];let o=l=>[...M(l)].filter(f=>rt.has(k(
f))&&C(f)),n=0,r=S(w(t),l=>++n>3||o(l).filter(e).length>=3),s=r&&n<=3?o(r):[],i=s.slice(Math.max(s.indexOf(t),0)),a=i.findIndex(l=>!e(l));return a<0?i:i.slice(0,
a)}var vi=[.5,.25,.75,.06,.94],lf=["center","end","start"],Ii,Bn=()=>Ii?.deref()??null,Ct=t=>S(t,e=>rt.has(k(e))||/^(label|i?frame)$/.test(y(e)));function Un(t,e=0){
let o=(t instanceof HTMLAreaElement?[Ue(t)]:[...Uo(t)]).filter($);return o.length>0||e>8?o:z(t).slice(0,20).flatMap(n=>{if(T(n))return Un(n,e+1);let r=new Range;
return r.selectNode(n),[...r.getClientRects()].filter($)})}function*cf(t){let e=Un(t).map(o=>{let[n,r]=[Math.max(o.left,0),Math.max(o.top,0)],[s,i]=[Math.min(o.
right,innerWidth),Math.min(o.bottom,innerHeight)];return new DOMRect(n,r,s-n,i-r)}).filter($).slice(0,4);for(let o of vi)for(let n of vi)for(let r of e)yield{x:r.
x+r.width*n,y:r.y+r.height*o}}var ff=(t,e)=>/\S/.test(L(t))&&L(t).trim()===L(e).trim();function Ci(t,e,o){let n={},r=G(e);for(let s of o){let i=J(s.x,s.y);if(!i)
continue;let a=[e,t,...r].find(f=>E(f,i));if(!a&&k(i)==="file"&&Number(getComputedStyle(i).opacity)<.1)return{landing:{...s,element:i}};if(!a){n.cover??=i;continue}
let l=Ct(i);if(!l||l===e||E(l,a))return{landing:{...s,element:i}};if(a===e&&ff(l,e))return{landing:{...s,element:i}};a===e&&(n.nested??={...s,element:i})}return n}
function uf(t){let e=new Set(bo().map(({effect:o})=>o?.target));return S(t,o=>e.has(o)||Fe(o))||Lt("status")?.framing}async function df(t){if(!uf(t))return!1;let e=x(
t);for(let o=0;o<2;o++){await tt();let n=x(t),r=[n.left-e.left,n.top-e.top,n.right-e.right,n.bottom-e.bottom];if(Math.abs(r[0]+r[2])+Math.abs(r[1]+r[3])>1)return!0}
return!1}function pf(t,e){let o,n=t;for(let l=t;l&&!E(l,e);l=w(l))k(l).endsWith("dialog")&&(o??=l),/fixed|absolute|sticky/.test(getComputedStyle(l).position)&&(n=
l);let r=l=>k(l).endsWith("dialog")&&v(l)&&!E(l,e),s=l=>[...M(l)].filter(f=>(rt.has(k(f))||ot(f))&&v(f));if(o??=[...M(n)].find(r),!o&&(E(t,e)||s(n).length===0)){
let l=x(n);(l.width*l.height>innerWidth*innerHeight/2||E(t,e))&&(o=[...M(document)].findLast(r))}let i=o??n,a=E(i,e)?[]:s(i).slice(0,5);return{state:"covered",by:I(
i),controls:a.map(I)}}async function Ai(t,e,o,n){if(await df(t))return{state:"moving"};let r=x(t),s=Ci(t,e,o()),i=r.height<=innerHeight&&r.width<=innerWidth,a={
x:r.x+r.width/2,y:r.y+r.height/2},l=a.x<0||a.y<0||a.x>=innerWidth||a.y>=innerHeight;i&&l&&$(r)&&(s={});for(let d of lf){if(s.landing||s.nested)break;n(d);let h=Ci(
t,e,o());s={...h,cover:s.cover&&!E(s.cover,t)&&d!=="center"?s.cover:h.cover}}let f=s.landing??s.nested;if(!f)return s.cover?pf(s.cover,e):{state:"outside"};let m=x(
t);Ii=new WeakRef(f.element);let u=m.x!==r.x||m.y!==r.y;return{state:"ready",x:f.x,y:f.y,hit:U(f.element),scrolled:u}}function mf(t){if(!/^(textbox|searchbox|combobox|slider)$/.
test(k(t))||!C(t))return[];let e=Wt(t);if(e)return[e];let o=w(t),n=o&&kt(getComputedStyle(o))?w(o):o;return v(t)||n&&v(n)?Wn(t):[]}function Ni(t){let e=n=>v(n)&&
$(x(n))&&x(n).right+scrollX>0&&x(n).bottom+scrollY>0,o=S(w(t),e);return o&&!/^(html|body)$/.test(y(o))?I(o):null}async function Ri(t,e){let o=s=>v(s)&&Un(s).length>
0,n=[t,...G(t),...mf(t)].filter(o);if(k(t)==="combobox"&&n.sort((s,i)=>+(y(s)==="label")-+(y(i)==="label")),n.length===0)return{state:"hidden"};if(!e&&mt(t))return{
state:"disabled"};let r;for(let s of n){let a=await Ai(s,t,()=>cf(s),l=>Nt(hf(s),l));if(a.state==="ready"||a.state==="moving")return a;r??=a}return r??{state:"h\
idden"}}function hf(t){let e=o=>Uo(o).length>0;if(e(t))return t;for(let o of M(t))if(e(o))return o;return S(t,e)??t}async function Hi(t,{x:e,y:o}){if(!t||!C(t))
return{state:"hidden"};let n=()=>{let r=$n(t).transformPoint({x:e,y:o});return[{x:r.x,y:r.y}]};return Ai(t,t,n,r=>{Nt(t,r);let[s]=n();c(document,"elementFromPoi\
nt")(s.x,s.y)||scrollBy({left:s.x-innerWidth/2,top:s.y-innerHeight/2,behavior:"instant"})})}var Pi=(t,e,o)=>!c(t,"dispatchEvent")(new ClipboardEvent(e,{clipboardData:o,bubbles:!0,cancelable:!0,composed:!0}));function Fi(t,e){for(let o of["keydown","key\
up"])c(t,"dispatchEvent")(new KeyboardEvent(o,{...e,bubbles:!0,cancelable:!0,composed:!0}));return $t()}function _i(t,e){let o=new DataTransfer;return o.setData(
"text/plain",e),Pi(t,"paste",o)}async function Di(t){c(t,"focus")({preventScroll:!0}),await Fi(t,{key:"a",code:"KeyA",keyCode:65,[/Mac/.test(navigator.platform)?
"metaKey":"ctrlKey"]:!0});let e=new DataTransfer;Pi(t,"copy",e);let o=e.types.includes("text/plain")?e.getData("text/plain"):t instanceof HTMLTextAreaElement?t.
value:null;return await Fi(t,{key:"ArrowRight",code:"ArrowRight",keyCode:39}),o}var jn,$i=()=>jn=Object.assign(c(document,"createElement")("input"),{type:"file",multiple:!0});async function Wi(t){let e=new DataTransfer;for(let f of jn?.files??
[])e.items.add(f);jn=void 0;let{x:o,y:n,width:r,height:s}=x(t),i={dataTransfer:e,clientX:o+r/2,clientY:n+s/2,bubbles:!0,cancelable:!0,composed:!0},a=f=>!c(t,"di\
spatchEvent")(new DragEvent(f,i));a("dragenter"),await tt();let l=a("dragover");return a(l?"drop":"dragleave")&&l}var qn;function Et(t){if(ge(t))return"code";if(t instanceof HTMLTextAreaElement)return"multiline";if(t instanceof HTMLSelectElement)return"select";if(t instanceof
HTMLInputElement){let{type:o}=t;return o==="checkbox"||o==="radio"||o==="file"?o:/^(date|time|datetime-local|month|week|range|color)$/.test(o)?"value":/^(button|submit|reset|image|hidden)$/.
test(o)?"other":"text"}if(W(t))return"editable";let e=k(t);return/checkbox|switch/.test(e)?"checkbox":/radio$/.test(e)?"radio":"other"}var Vn=t=>/^(combobox|listbox|slider|spinbutton)$/.
test(k(t));function gf(t){let e=p(t,"id"),n=(e?[...c(R(t),"querySelectorAll")(`[aria-labelledby~="${CSS.escape(e)}"]`)]:[]).filter(r=>(Et(r)!=="other"||Vn(r))&&
k(r)!=="listbox");return n.length===1?n[0]:null}function bf(t){if(Et(t)!=="other")return t;let e=S(t,l=>W(l)||b(l,"label,select,a[href],button"));if(e&&Et(e)!==
"other")return e;if(b(t,"html,body"))return t;let o=e instanceof HTMLLabelElement&&e.control||t;if(Et(o)!=="other")return o;let n=[...M(o)],r=n.filter(l=>Et(l)!==
"other"),s=r.filter(l=>C(l)&&p(l,"aria-hidden")!=="true"),i=Vn(o)?[o]:n.filter(l=>Vn(l)&&C(l)),a=[s,i,r.filter(l=>/checkbox|radio|file/.test(Et(l)))].find(l=>l.
length>0)??[];return a.length===1?a[0]:gf(e instanceof HTMLLabelElement?e:t)??xf(o)??o}function xf(t){let{x:e,y:o,width:n,height:r}=x(t),s=J(e+n/2,o+r/2);return s&&
Et(s)==="file"?s:null}function Bi(t){let e=r=>b(r,"[role=combobox],[role=listbox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]"),o=0,
n=S(t,r=>e(r)||++o>2);return n!==null&&e(n)&&!S(t,r=>k(r)==="search")}var yf=t=>t instanceof HTMLInputElement?t.list?.options:t instanceof HTMLSelectElement?t.options:
null;function Ui(t){let e=bf(t),o=I(e),n=Et(e),r=f=>p(e,f)!==null,s=n==="text"?Mi(e):[],i=n==="text"?Bi(e):/^(combobox|listbox)$/.test(o.role),a=ht(e,n==="edita\
ble"?"textbox":o.role),l=n!=="other"&&P(e);return l&&Xt(a),{...o,kind:n,type:e instanceof HTMLInputElement?e.type:"",value:/^(grid)?cell$/.test(o.role)?L(e):a,boxes:s.
every(Li)?s.map(U):[],row:s.map(f=>f.value).join(""),chosen:i&&n!=="select"?Oi(e):null,expanded:p(e,"aria-expanded")==="true",range:ki(e),secret:l,facts:n==="te\
xt"?Ln(e):null,checked:ft(e)?e.checked:p(e,"aria-checked")==="true",disabled:mt(e),readonly:r("readonly")||p(e,"aria-readonly")==="true",multiple:r("multiple")||
p(e,"aria-multiselectable")==="true",options:[...yf(e)??[]].map(f=>({value:f.value,label:f.label,selected:f.selected,disabled:f.matches(":disabled")}))}}function ji(t,e){
let o=B()===t;c(t,"focus")?.(),!o&&b(t,"html,body")&&!W(t)&&B()?.blur();let n=E(t,B()),r=(t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement)&&t.selectionEnd===
0;return!n||!e||o&&(e==="end"||e==="onward"&&!r)?{focused:n}:Wt(t)?{focused:n}:(t instanceof HTMLInputElement||t instanceof HTMLTextAreaElement?(t.select(),e!==
"all"&&getSelection()?.modify("move","forward","documentboundary")):W(t)&&(getSelection()?.selectAllChildren(t),e!=="all"&&getSelection()?.modify("move","forwar\
d","documentboundary")),{focused:n})}function Vi(t){let e=B();return!e||b(e,"html,body")||(Et(e)==="text"&&!Bi(e)&&c(e,"dispatchEvent")(new KeyboardEvent("keydo\
wn",{key:"Tab",code:"Tab",keyCode:9,bubbles:!0,composed:!0})),c(e,"blur")(),qn=new WeakRef(E(t,e)?e:t)),null}function qi(){let t=B();return(!t||b(t,"html,body"))&&
qn?.deref()?.focus({preventScroll:!0}),B()}function zi(){qn=void 0}function Yi(t){t.dispatchEvent(new Event("input",{bubbles:!0,composed:!0})),t.dispatchEvent(new Event(
"change",{bubbles:!0}))}function Gi(t,e){if(!(t instanceof HTMLInputElement)||Et(t)!=="value")return!1;if(t.type==="color"){if(!/^#[\da-f]{6}$/i.test(e))return!1}else if(t.
type==="range"){if(!/^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(e))return!1}else{let o=c(document,"createElement")("input");if(o.type=t.type,o.value=e,e&&!o.value)return!1}
return t.value=e,Yi(t),!0}function Ki(t,e){if(!(t instanceof HTMLSelectElement))return null;if(t.multiple)for(let o of t.options)o.selected=e.includes(o.index);else
t.selectedIndex=e[0]??-1;return Yi(t),null}function Xi(t){let e=s=>[...pt(s,"aria-controls"),...pt(s,"aria-owns")],o=0,n=S(t,s=>e(s).length>0||++o>2);return(n?e(n):[]).filter(C).map(s=>S(s,i=>$(x(i)))).flatMap(
s=>s&&!E(s,t)?_e(s):[])}function Ji(t){let[e]=(c(t,"innerText")??"").trim().split(`
`),o=s=>parseFloat(getComputedStyle(s).fontSize),n=[...M(t)].find(s=>o(s)<o(t)&&/\S/.test(L(s))),r=n?L(n).trim():"";return _(r&&e.trimEnd().endsWith(r)?e.trimEnd().
slice(0,-r.length):e)}var zn;async function Zi(t){let e=r=>r.scrollHeight>r.clientHeight+4&&getComputedStyle(r).overflowY!=="visible",o=t?S(t,r=>r!==t&&e(r)):zn?.
deref();if(zn=o&&!o.matches("html,body")?new WeakRef(o):void 0,!o||!zn)return!1;let n=o.scrollTop;return o.scrollTo({top:t?0:n+o.clientHeight,behavior:"instant"}),
await tt(),await tt(),!!t||o.scrollTop>n}var wf=45e3,Sf=["pointerdown","mousedown","pointerup","mouseup","click","auxclick","dblclick","contextmenu","drop"],Ef=["keydown","keypress","keyup","beforeinpu\
t","textInput","paste"],Gn=/^(Shift|Control|Alt|AltGraph|Meta)$/,jt=null,Yn=t=>t instanceof HTMLInputElement||t instanceof HTMLButtonElement?t.form:null,oe=t=>W(
t)||t instanceof HTMLTextAreaElement||t instanceof HTMLInputElement&&!/^(button|submit|reset|image|checkbox|radio)$/.test(t.type);function Kn(t){let e=Yn(t),o=[
"type","href","formaction","formmethod","form","for","name"];return JSON.stringify([oe(t)?"":_t(t),o.map(n=>p(t,n)),e&&[p(e,"action"),p(e,"method")]])}function Tf(t){
let e=Yn(t);return[...e?c(R(e),"querySelectorAll")("button,input"):[]].find(n=>Yn(n)===e&&/^(submit|image)$/.test(n.type))}var Of=t=>Ct(t)??S(t,ot);function kf(t){
let[e]=t.composedPath();if(!(e instanceof Node)||!T(e))return c(document,"documentElement");if(lt(e)?.mode!=="closed")return e;let n=t instanceof MouseEvent&&jt?.
input==="pointer"?J(t.clientX,t.clientY):B();return n&&E(e,n)?n:e}var Vt=(t,e)=>t.judged.get(e)===Kn(e);function Lf(t,e,o,n){let r=t.delivered===0;if(!(o instanceof
MouseEvent))return Gn.test(o.key)||!r;if(!t.strict&&!r)return!0;let s=Ct(n),i=E(e,n)||s!==null&&t.judged.has(s);if(!t.strict)return i;if(s&&t.judged.has(s))return Vt(
t,s);if(!r&&o.type!=="pointerdown"&&oe(n))return!0;if(i)return!s&&Vt(t,e);if(r)return!1;let a=Of(n);return o.type!=="pointerdown"&&(!a||t.around.has(a))?!0:!c(e,
"isConnected")&&[...t.judged.values()].includes(Kn(a??n))}function Mf(t,e,o,n){if(o instanceof MouseEvent)return o.type!=="click"&&o.type!=="contextmenu"?!1:!t.
strict||n instanceof HTMLInputElement&&n.type==="radio"?!0:Vt(t,n);if(o instanceof KeyboardEvent&&(Gn.test(o.key)||o.type==="keyup"))return!0;let r=B()??n;return!(r===
e||W(e)&&E(e,r)&&!oe(r))||oe(e)&&Kt(e)&&!t.secret?!1:!t.strict||Vt(t,e)}function vf(t,e,o,n){if(!(o instanceof MouseEvent))return!0;if(o.type==="click"){let i=Ct(
n);return!i||t.around.has(i)||Vt(t,i)}let r=J(o.clientX,o.clientY)??n,s=Ct(r);return s?Vt(t,s):t.delivered>0&&o.type!=="drop"?!0:E(e,r)?Vt(t,e):c(e,"isConnected")&&
!oe(r)}function Cf(t,e){let o=s=>/^(listbox|menu)$/.test(k(s)),[n,r]=[S(e,o),[...t.around].find(o)];return n?!t.around.has(n):r!==void 0&&!C(r)}function If(t,e){
if(t.input!=="keys")e.type===(t.input==="pointer"?"pointerdown":"pointerup")&&t.delivered++;else if(e instanceof KeyboardEvent){if(Gn.test(e.key))return;e.type===
"keydown"&&t.delivered++,t.inStroke=e.type!=="keyup",t.strokeTypes=e.key!=="Enter"}else e.type==="beforeinput"&&!t.inStroke&&t.delivered++}function Af(t){let e=jt;
if(e?.input==="release"&&!e.target&&t.type!=="drop"&&t.type!=="click"||!e||!t.isTrusted||performance.now()>e.lapsesAt)return;let o=!1;try{if(!e.tripped){Ve();let n=kf(
t),r={pointer:Lf,release:vf,keys:Mf}[e.input];if(o=e.target!==null&&r(e,e.target,t,n),o)return If(e,t);let s=e.input==="keys"&&!(t instanceof MouseEvent);if(e.input===
"pointer"&&e.delivered>0&&Cf(e,n))return;e.strayedTo=I((s?B():Ct(n))??n),s&&e.inStroke&&e.strokeTypes&&e.delivered--}}finally{o||(e.tripped=!0,t.preventDefault(),
t.stopImmediatePropagation())}}function Xn(){for(let t of[...Sf,...Ef])addEventListener(t,Af,!0)}function Qi(t,e,o){Xn();let n=[],r=new Set;if(t){let s=e==="poi\
nter"&&E(t,Bn())?Bn():null,i=[Ct(t),Ct(s)];n.push(t,...i,...G(t),e==="keys"?Tf(t):null);for(let a of i)a&&n.push(a instanceof HTMLLabelElement?a.control:null);for(let a=w(
t);a;a=w(a))r.add(a)}return jt={target:t,input:e,strict:o,judged:new Map(n.flatMap(s=>s?[[s,o?Kn(s):""]]:[])),around:r,secret:t!==null&&oe(t)&&Kt(t),lapsesAt:performance.
now()+wf,delivered:0,inStroke:!1,strokeTypes:!1,tripped:!1,strayedTo:null},null}function ta(){let{delivered:t=0,strayedTo:e=null}=jt??{},o=!!(jt?.target&&!/^(i?frame|embed|object)$/.
test(y(jt.target)));return jt=null,{delivered:t,strayedTo:e,wasWatching:o}}var ea=new WeakMap,xo;function oa(t,e,o,n){let r=ea.get(t);return(r?.outer!==e||r.floats!==o||r.clips!==n)&&ea.set(t,r={element:t,outer:e,floats:o,clips:n,anchor:o?
t:e?.anchor}),r}var Jn=t=>c(t,"scrollHeight")-c(t,"clientHeight")>4||c(t,"scrollWidth")-c(t,"clientWidth")>4;function Zn(t){let{width:e,height:o}=x(t);return`${e<=
1} ${o<=1} ${Jn(t)}`}var Te=(t,e)=>t.bottom>e.top&&t.top<e.bottom&&t.right>e.left&&t.left<e.right;function Nf([t,e],o){return(xo??=new Range).selectNodeContents(
t),Te(xo.getBoundingClientRect(),o)?!0:e===t||R(e)!==R(t)?!1:(xo.setEndAfter(e),Te(xo.getBoundingClientRect(),o))}function Rf({drawn:t,run:e},o){if(e)return Nf(
e,o)?"inside":"near";let n=t instanceof HTMLAreaElement?Ue(t):x(t);if(Te(n,o))return"inside";let r=()=>n.bottom<=o.top&&n.top+c(t,"scrollHeight")<=o.top;return $(
n)&&(n.top>=o.bottom+innerHeight||r())?"far":"near"}function na(t,e){let o={left:0,top:0,right:innerWidth,bottom:innerHeight},n=new Map([[null,o]]);function r(a){
if(a&&!n.has(a)){let l=a.floats==="fixed"?o:r(a.outer)??(a.floats?o:null);n.set(a,l&&a.clips?V(l,x(a.element)):l)}return n.get(a)??null}let s=new Set,i=[];for(let a=0;a<
t.length;a++){let l=t[a],[f]=e[a],m=i[f-1],u=m?.isFar&&t[m.at].place?.anchor===l.place?.anchor?null:r(l.place),d=u?Rf(l,u):"far";for(i[f]={at:a,isFar:d==="far"};d===
"inside"&&f>=0&&!s.has(i[f].at);)s.add(i[f--].at);d==="far"&&!l.holdsFloating&&(a+=l.size)}return[...s]}var Qn="[role=dialog],[role=alertdialog]";function Hf(t){return[.02,.98].every(e=>[.02,.98].every(o=>{let n=S(J(innerWidth*e,innerHeight*o),r=>getComputedStyle(
r).position==="fixed");return!n||x(n).width<.95*innerWidth||x(n).height<.95*innerHeight?!1:L(n).trim()===(E(n,t)?L(t).trim():"")}))}function ra(){let t=Rt(`dial\
og,[aria-modal=true],${Qn}`);for(let e of["dialog:modal","[aria-modal=true]",Qn]){let r=t.filter(i=>b(i,e)).filter(i=>v(i)&&!c(i,"closest")("[aria-hidden=true],\
[inert]")).filter(i=>c(i,"checkVisibility")({opacityProperty:!0})&&Te(x(i),new DOMRect(0,0,innerWidth,innerHeight))),s=r.findLast(i=>b(i,":focus-within"))??r.at(
-1);if(s&&(e!==Qn||Hf(s)))return s}return null}var sa="td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]",tr="th,thead td,[role=rowheader],[role=columnheader]",er="tr,[role=row]",Ff="tab\
le,[role=table],[role=grid],[role=treegrid]",ia="input,select,textarea,[role=checkbox],[role=radio],[role=switch]",Pf=4,yo=(t,e)=>S(t,o=>b(o,e)),aa=t=>z(t).filter(
T).filter(e=>b(e,sa)),Oe=t=>D(_(L(t)).replace(/\s*:$/,""),60);function la(t){let e=yo(t,Ff),o=[],n=e&&c(e,"querySelector")(er);for(;n&&n!==t&&o.length<Pf;n=c(n,
"nextElementSibling"))o.push(n);return o}function _f(t,e){let{left:o,width:n}=x(t),r=i=>x(i).left<=o+n/2&&o+n/2<x(i).right,s=[];for(let i of la(e)){let a=aa(i);
if(a.some(f=>!b(f,tr)&&c(f,"querySelector")(ia)))break;let l=a.length>1&&a.find(f=>b(f,tr)&&r(f));l&&s.push(Oe(l))}return s.join(" ").trim()}function ca(t){let e=yo(
t,sa),o=yo(e,er);if(!e||!o||Oe(e))return"";let n=_f(e,o);if(!n)return"";let r=aa(o),s=r.slice(0,r.indexOf(e)).filter(a=>!c(a,"querySelector")(ia)&&Oe(a)),i=s.findLast(
a=>b(a,tr))??s.find(a=>/\p{L}/u.test(Oe(a)))??s[0];return i?`${Oe(i)}, ${n}`:""}function fa(t){let e=yo(t,er);return e?[e,...la(e)]:[]}var It=1,or=4,wo=8,Df=120,$f=F("iframe canvas cell gridcell columnheader rowheader progressbar meter"),re=(t,e,o,n,r)=>({element:t,role:e,name:o,flags:n,details:void 0,
children:[],holdsUsable:!1,size:0,doubtful:!1,place:r,holdsFloating:!1,drawn:t,run:null,line:null,at:0});function nr(t,e){let{element:o,role:n}=t,r=rs(o,n,(t.flags&
It)!==0);e&&r.push(e);let s={};if(r.length>0&&(s.states=r.join(" ")),n==="link"){let i=p(o,"href");i&&(s.url=i)}else{let i=ht(o,n);i&&(s.value=i),(i||Gt.has(n))&&
P(o)&&(t.flags|=wo),t.flags&wo&&Xt(i),n==="combobox"&&o instanceof HTMLSelectElement?s.options=[...o.options].filter(a=>!a.hidden).map(a=>a.label):o instanceof HTMLInputElement&&
o.list&&(s.options=[...o.list.options].map(a=>a.value))}Object.keys(s).length>0&&(t.details=s)}function ne(t,e){t.children.push(e),t.size+=e.size+1,t.holdsUsable||=
e.holdsUsable||(e.flags&It)!==0,t.holdsFloating||=e.holdsFloating||e.place?.anchor!==t.place?.anchor}function da(t){let e=[];for(let o of t.children){let n=/^(text|img|paragraph|)$/.
test(o.role)?da(o):null;if(!n)return null;e.push(o.name,...n)}return e.filter(Boolean)}function Wf({element:t,children:e}){let o=e.map(n=>`${y(n.element)} ${p(n.
element,"class")}`);return e.length>1&&new Set(o).size===1&&e.every(n=>n.element!==t)}var ua=({role:t})=>t==="listitem"||t==="row";function Bf(t){let e=t.doubtful&&
t.children.some(ua);if(t.doubtful&&(t.holdsUsable||t.size>4||e)&&(t.flags&=~It,e&&!t.holdsUsable&&ot(t.element)&&(t.children=t.children.map(n=>ua(n)?{...n,flags:n.
flags|It,line:null}:n),t.holdsUsable=!0),t.role==="clickable"&&(t.role=t.name||t.details?.states?"group":"")),t.role!=="clickable"||t.name||t.holdsUsable||t.size>
6||t.doubtful&&Wf(t))return;let o=da(t)?.join(" ");!o||o.length>Df||(t.name=o,t.children=[],t.size=0)}function rr(t,e){if(e.flags&It&&Bf(e),e.name&&e.children.length>
0){let r=e.children.length;e.children=e.children.filter(s=>s.role!=="text"||s.name!==e.name),e.size-=r-e.children.length}let{role:o,children:n}=e;if(o==="iframe"){
let r=Q(e.element);r&&(e.details={...e.details,frame:r})}if(e.flags&It){!e.name&&/^(checkbox|radio|switch)$/.test(o)&&(e.name=ca(e.element));let s=!/[\p{L}\p{N}]/u.
test(e.name)&&(n.length===0||o==="listbox")&&Xe(e.element);s&&(e.details={...e.details,hint:s})}else if(o===""&&n.length<2){n.length===1&&ne(t,n[0]);return}else if(n.
length===0&&!e.name&&!$f.has(o))return;ne(t,e)}var So=1e5,sr="\u2028",Eo=class{text="";first=null;last=null;depth=0;owner=null;constructor(e){this.stack=e}add(e,o){let n=this.stack.length-1,r=this.stack[n];if(!r.
visible||r.shut||r.muted||(/\S/.test(e)&&(this.first||(this.first=o,this.depth=n),this.owner=this.stack[this.depth],this.last=o),!this.first||this.text.length>So))
return;let s=e.slice(0,So+1),i=s.includes(`
`)&&getComputedStyle(r.element).whiteSpaceCollapse!=="collapse";this.text+=i?s.replaceAll(`
`,sr):s}addSpace(){this.first&&(this.text+=" ")}leftLevel(){this.depth=Math.min(this.depth,this.stack.length-1)}end(){let{text:e,owner:o,first:n,last:r}=this;if(!o||
!n||!r)return;this.text="",this.first=null;let s=e.length>So?`${e.slice(0,So).trimEnd()}\u2026 [text cut]`:e,i=_(s);if(!i)return;let a=re(o.element,"text",i,o.behind,
o.place);a.run=[n,r],s.trim().includes(sr)&&(a.details={lines:s.trimEnd().replace(/\n\s*/g," ").replaceAll(sr,`
`)}),ne(o.into,a)}};var Uf=F("head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist"),pa=F("input textarea img iframe frame canv\
as video audio progress meter"),ma=[],jf="input:is([type=range],[role=combobox],[aria-haspopup=listbox]):not([aria-hidden=true])",Vf=F("listbox menu tooltip ale\
rt alertdialog"),qf=(t,e)=>t.shut===e.shut&&t.muted===e.muted&&t.inControl===e.inControl&&t.cursor===e.cursor&&t.behind===e.behind&&t.place===e.place&&t.isNamed===
e.isNamed,ha=t=>t&&new Map(t.blocks.map(e=>[e.element,e])),zf=t=>t instanceof HTMLInputElement&&/^(checkbox|radio|file)$/.test(t.type)&&!v(t);function Yf(t){let e=c(
t,"childElementCount")===1?c(t,"firstElementChild"):t;return e&&b(e,jf)?e:null}var To=class{modal=ra();editors=os();shownByLabel=new Set;panes=[];entered=0;stack=[];run=new Eo(
this.stack);stale;constructor(e){this.top=e}walk(e,o){let{stack:n,top:r}=this;this.stale=e;let s={element:r,marked:!1,children:ct(r),next:0,into:re(r,"","",0,null),
hasNode:!1,breaks:!0,visible:!0,shut:"",muted:!1,inControl:!1,cursor:getComputedStyle(r).cursor,behind:this.modal?or:0,place:null,isNamed:!1,outer:null,blocks:[],
earlier:e?.isAll||e?.trees.has(r)?void 0:ha(o),from:0,nodes:null};for(n.push(s);n.length>0;){let i=n[n.length-1];if(i.next===i.children.length){this.leave(i);continue}
let a=i.children[i.next++],l=Ot(a);l===3?this.run.add(a.data,a):l===1&&!this.reuse(a,i)&&this.enter(a,i)}return s}leave(e){e.breaks&&this.run.end(),this.stack.pop(),
this.run.leftLevel(),e.children=ma,e.earlier=void 0;let{outer:o}=e;!o||!e.breaks||(e.hasNode&&rr(o.into,e.into),e.nodes=o.into.children.slice(e.from),o.blocks.push(
e))}reuse(e,o){let n=o.earlier?.get(e);if(!n?.outer||!n.nodes||this.stale?.paths.has(e)||!qf(n.outer,o))return!1;this.run.end();for(let r of n.nodes)ne(o.into,r);
return n.outer=o,o.blocks.push(n),!0}enter(e,o){let n=y(e);if(Uf.has(n))return;if(n==="br"){this.run.addSpace();return}this.entered++;let r=getComputedStyle(e),
s=n==="area"?"inline":r.display,i=Er(e);if(s==="none"||i&&p(e,"aria-hidden")==="true")return;let a=Y(s)&&n!=="text",l={element:e,marked:i,children:ma,next:0,into:o.
into,hasNode:!1,breaks:!a&&!s.startsWith("inline"),visible:r.visibility==="visible",shut:o.shut,muted:o.muted,inControl:o.inControl,cursor:r.cursor,behind:e===this.
modal?0:o.behind,place:o.place,isNamed:!1,outer:o,blocks:o.blocks,earlier:o.earlier,from:0,nodes:null};i&&p(e,"inert")!==null&&(l.behind=or);let f=a?"":this.applyBox(
l,r,n),m=f==="clipped"||l.shut&&n==="input"?Yf(e):null,u=m??this.editors.get(e);if(u&&l.visible&&!o.shut)return this.addStandIn(u,m?o.element:e,l);if(f==="clipp\
ed")return;l.breaks?this.run.end():a||this.run.addSpace();let d=!pa.has(n)&&(a||r.contentVisibility!=="hidden"),h=l.visible&&!l.shut,g=h&&this.nodeFor(l,o,n,f);
g&&(this.run.end(),l.into=g,l.hasNode=l.breaks=!0,l.isNamed=g.name!=="",(g.details?.options||Gt.has(g.role)&&W(e))&&(d=!1)),l.breaks&&(l.from=o.into.children.length,
l.blocks=[],l.earlier=ha(o.earlier?.get(e))),l.earlier&&this.stale?.trees.has(e)&&(l.earlier=void 0),h&&n==="label"?this.enterLabel(e,l):h&&(n==="legend"||n==="\
caption")&&o.isNamed&&(l.muted=!0),this.stack.push(l),d&&(Ae(e)&&n!=="slot"&&n!=="details"?this.run.add(L(e),e):l.children=ct(e))}applyBox(e,o,n){let{element:r}=e,
s=o.position,i=s==="absolute"||s==="fixed"?s:"";if(i){if(kt(o))return"clipped";(s==="fixed"||e.shut==="static")&&(e.shut="")}else e.shut&&s!=="static"&&(e.shut=
"positioned");let a=o.overflow,l=a!=="visible"&&n!=="body",f=l&&!pa.has(n);return(i||f)&&(e.place=oa(r,e.place,i,f)),l?(this.panes.push(r),tn(o,x(r))&&(e.shut=s===
"static"?e.shut||"static":"positioned"),f&&/auto|scroll/.test(a)&&Jn(r)?"scrollable":""):""}nodeFor(e,o,n,r){let{element:s,cursor:i,marked:a}=e,l=n==="body"&&W(
s)?"textbox":k(s,n,a),f=rt.has(l),[m,u]=[f,!1],d=n==="label"&&s.control;if(!f&&!d&&n!=="body"&&l!=="iframe"){let A=i!=="auto"&&/pointer|move|grab|resize/.test(i),
N=a?ot(s):Mr(s);m=A&&(N||i!==o.cursor&&!e.inControl)||a&&p(s,"draggable")==="true";let q=l==="gridcell"?-1:0;u=!m&&(N||a&&!r&&Number(p(s,"tabindex")??-2)>=q),e.
inControl&&e.muted&&(m=u=N&&k(e.into.element)==="treeitem")}let h=m||u;if(!h&&e.muted&&l!=="group"&&l!=="menu"&&l!=="iframe"||(!l&&h?l="clickable":!l&&r&&(l="gr\
oup"),!l&&(!e.breaks||n==="body"))||l==="iframe"&&!$(x(s))||n==="area"&&!C(s))return null;Vf.has(l)&&this.modal&&y(this.modal)!=="dialog"&&(e.behind=0);let g=re(
s,l,"",e.behind|(h?It:0),e.place);if(g.doubtful=u,l&&(a||h||l==="heading"||/^(fieldset|table|svg)$/.test(n))){let{name:A,whole:N}=Jt(s,l);g.name=A,e.muted=N,nr(
g,r)}else r&&(g.details={states:r});return f&&l!=="listbox"&&(e.inControl=!0),(l==="group"||l==="menu")&&(e.inControl=e.muted=!1),g}addStandIn(e,o,n){this.run.end();
let r=k(e),s=re(e,r,Jt(e,r).name,It|n.behind,n.place);s.drawn=o,nr(s,""),rr(n.into,s)}enterLabel(e,o){let n=e.control;if(!n)return;let r=zf(n);r&&!this.shownByLabel.
has(n)&&(this.shownByLabel.add(n),this.addStandIn(n,e,o)),!b(n,"[aria-label],[aria-labelledby],[aria-hidden=true]")&&(r||v(n))&&e.textContent.length<300&&(o.muted=
!0),o.inControl=!0}};var ga=4e3,qt=class extends Map{isOverrun=!1;add(e,o){if(!(this.isOverrun||this.set(e,o).size<ga)){for(let n of this.keys())X(n)||this.delete(n);this.isOverrun=
this.size>ga/2,this.isOverrun&&this.clear()}}};var Gf=/(?<![\w-])(--[^:;\s]+|all|display|visibility|cursor|position|float|writing-mode|(overflow|clip|content|white-space)[\w-]*|-webkit-text-security)\s*:[^;]*/gi,
Kf=/\\.|"(?:[^"\\]|\\.)*"/g,ba=/[+~](?!=)|(?<!:):(?!:|(not|is|where|root|scope|host|host-context)(?![\w-]))/,Xf=/:(?!(not|is|where|has|root|scope|(first|last|only|nth|nth-last)-(child|of-type))(?![\w-]))[\w-]+(\([^()]*\))?/g,
Jf=":hover :active :focus :focus-visible :checked :indeterminate :invalid :user-invalid :placeholder-shown :target :empty :popover-open :defined",ie=t=>t.match(
Gf)?.join(";")??"",se=t=>t.replace(Kf,e=>"_".repeat(e.length));function xa(t){let e=[],[o,n]=[0,0];for(let{0:r,index:s}of`${se(t)},`.matchAll(/[(),]/g))r!==","&&
(o+=r==="("?1:-1),!(r!==","||o>0)&&(e.push(t.slice(n,s).trim()),n=s+1);return e}function Zf(t,e){let o=()=>xa(e).filter(n=>!se(n).includes("::"));return t.replace(
/\\.|"(?:[^"\\]|\\.)*"|&/g,n=>n==="&"?`:is(${o()})`:n)}function Qf(t,{selector:e,scope:o,isSized:n},r){if(t.words+=`${o} ${e} ${r}
`.toLowerCase(),!(!n&&!ba.test(o+e)))for(let s of xa(e)){let i=se(s);if(!n&&!ba.test(se(o)+i))continue;let a=s.replace(/::(before|after)$/,":is(*)");if(o||/:host|::slotted|&|\|(?!=)/.
test(i)?t.isUnwatchable=!0:i.includes("::part(")?t.sized.add(`${s.slice(0,i.indexOf("::part("))}:is(*)`):se(a).includes("::")||t[n?"sized":"watched"].add(a),!!t.
watched.has(a))for(let{0:l,index:f}of se(a).matchAll(Xf))t.states.add(a.slice(f,f+l.length))}}function ya(t,e,o){for(let n of e){let{style:r,cssRules:s}=n,i={...o};
n instanceof CSSStyleRule?i.selector=o.selector?Zf(n.selectorText,o.selector):n.selectorText:n instanceof CSSContainerRule?i.isSized=!0:n instanceof CSSImportRule?
t.imports.push(n):n instanceof CSSScopeRule&&(i.scope+=` ${n.start} ${n.end}`);let a=(i.selector||i.scope)&&ie(r?.cssText??"");a&&Qf(t,i,a),s?.length&&ya(t,s,i)}}
function ir(t){try{return t.cssRules}catch{return null}}function wa(t){let e=ir(t),o=new Set(e?[]:Jf.split(" ")),n={words:"",watched:new Set,states:o,sized:new Set,
imports:[],isUnwatchable:!1,isOpaque:!e};return e&&ya(n,e,{selector:"",scope:"",isSized:!1}),n}var tu=/^(data-.*|aria-(?!disabled).*|title|tabindex)$/,[Sa,ar]=["","/"];function eu(t,e,o,n){if(e===ar)return b(t,"details,fieldset");let r=p(t,e)??"";if(e==="\
style")return ie(o)!==ie(r)||n.mention("[style");if(e!=="class")return!tu.test(e)||n.mention(e);let[s,i]=[nt(o),nt(r)];return["[class",...[...s,...i].filter(l=>s.
includes(l)!==i.includes(l)).map(l=>`.${CSS.escape(l)}`)].some(l=>n.mention(l))}var ke=class{#t=new qt;isOnlyText=!0;add(e,o=Sa,n=""){let r=this.#t.get(e)??new Map;
r.has(o)||this.#t.add(e,r.set(o,n??"")),this.isOnlyText&&=o===ar}note({target:e,attributeName:o,oldValue:n,addedNodes:r,removedNodes:s}){this.add(e,o??ar,n);for(let i of r)
T(i)&&this.add(i);this.isOnlyText&&=![...s].some(T)}markIn(e,o){e.isAll||=this.#t.isOverrun;for(let[n,r]of e.isAll?[]:this.#t){if(!X(n))continue;let s=([i,a])=>T(
n)&&eu(n,i,a,o);r.has(Sa)||[...r].some(s)?e.addTree(n):e.addPath(n)}}};var Oo=class{isAll=!1;paths=new Set;trees=new Set;addPath(e){let o=T(e)?e:e instanceof ShadowRoot?e.host:w(e);for(;o&&!this.paths.has(o);o=w(o))this.paths.add(o)}addTree(e){
let o=e instanceof ShadowRoot?e.host:e;o===document?this.isAll=!0:T(o)&&this.trees.add(o),this.addPath(o)}addDifference(e,o){if(Ft(e,o))return!1;let n=new Set(e);
for(let r of o)n.delete(r)||this.addTree(r);for(let r of n)this.addTree(r);return!0}touches(e){return this.paths.has(e)||this.trees.size>0&&S(e,o=>this.trees.has(
o))!==null}},Ft=(t,e)=>t.length===e.length&&t.every((o,n)=>o===e[n]);var Ea=t=>[...c(t,"styleSheets"),...c(t,"adoptedStyleSheets")],Ta=()=>[...new Set(et().flatMap(Ea))].reduce((t,e)=>t+(ir(e)?.length??0),0);function ou({effect:t}){
if(!(t instanceof KeyframeEffect)||!t.target)return[];let e=t.getKeyframes().flatMap(Object.keys).filter(o=>!/offset$|^(easing|composite)$/i.test(o));return e.length===
0||ie(`${e.join(":;").replace(/[A-Z]/g,"-$&")}:`)?[t.target]:[]}var ko=class{#t=new WeakMap;#e=new WeakMap;#o=new Set;#n=[];searches=0;mention(e){let o=e.toLowerCase();
return[...this.#o].some(({words:n})=>n.includes(o))}compare(e,o){let n=et();this.#o.clear();for(let s of n)this.#r(s,e,o);let r=n.flatMap(s=>c(s,"getAnimations")()).
flatMap(ou);for(let s of[...this.#n,...r])e.addTree(s);this.#n=r}#r(e,o,n){let[r,s]=[Ea(e),[]];for(let h of r){let g=this.#t.get(h)??wa(h);this.#t.set(h,g),this.#o.
add(g),s.push(g),r.push(...g.imports.flatMap(A=>A.styleSheet??[]))}let i=h=>[...new Set(s.flatMap(g=>[...g[h]]))],a=r.flatMap(h=>[h,h.disabled,h.media.mediaText]),
l=i("states").flatMap(h=>[h,...Yt(e,`:is(${h})`)]),f=this.#e.get(e),m=f&&Ft(f.sheets,a),u=m&&n&&Ft(f.states,l),d=u?f.matches:new Map(i("watched").map(h=>[h,Yt(e,
h)]));if(this.#e.set(e,{sheets:a,states:l,matches:d}),e===document&&(this.searches=u?0:d.size),!m||s.some(h=>h.isUnwatchable||h.isOpaque&&!u))return o.addTree(e);
for(let[h,g]of u?[]:d)o.addDifference(f.matches.get(h)??[],g);for(let h of i("sized").flatMap(g=>Yt(e,g)))o.addTree(h)}};var Oa="iframe,frame,area,[contenteditable],[role*=textbox i]",nu=`${Oa},input,select,textarea,label,slot,table,th,dialog,[popover],[aria-labelledby],[aria-owns\
],[role*=checkbox i],[role*=radio i],[role*=switch i]`,ru=t=>t instanceof HTMLLabelElement&&t.control?G(t.control).length>1:b(t,Oa);function su(t){let e=k(t),o=[
e,ht(t,""),b(t,":user-invalid,:popover-open,:modal")],n=[...pt(t,"aria-labelledby"),...pt(t,"aria-owns"),...G(t)];if(/^(checkbox|radio|switch)$/.test(e)&&n.push(
...fa(t)),ft(t)?o.push(t.checked,t.indeterminate):b(t,"input,select,textarea")&&o.push(un(t)),t instanceof HTMLInputElement){let r=R(t);n.push(t.list,...r instanceof
ShadowRoot?G(r.host):[])}else t instanceof HTMLSelectElement?o.push(...t.selectedOptions):t instanceof HTMLLabelElement&&t.control?n.push(t.control,...G(t.control)):
t instanceof HTMLSlotElement&&n.push(...t.assignedNodes());return{state:o,sources:n.filter(r=>r!==null)}}var Lo=class{#t=new Map;compare(e){let o=Rt(nu),n=o.flatMap(
s=>s instanceof HTMLLabelElement&&s.control||[]),r=this.#t;this.#t=new Map([...new Set([...o,...n])].map(s=>[s,su(s)]));for(let[s,{state:i,sources:a}]of this.#t){
let l=r.get(s);r.delete(s),l&&!Ft(l.state,i)&&e.addTree(s),(!l||e.addDifference(l.sources,a)||ru(s))&&e.addPath(s)}for(let s of r.keys())e.addPath(s);for(let s=0;s<
e.paths.size;){s=e.paths.size;for(let[i,{sources:a}]of this.#t)a.some(l=>T(l)&&e.touches(l))&&e.addPath(i)}}};var iu=300,au=150,ka=8,lu="print (prefers-color-scheme:dark) (prefers-reduced-motion) (prefers-contrast) (forced-colors) (hover) (pointer:coarse)",ut=null,lr=0,
cr=1,cu=({top:t,modal:e})=>[t,e,innerWidth,innerHeight,devicePixelRatio,c(document,"designMode"),c(document,"fullscreenElement"),...lu.split(" ").map(o=>matchMedia(
o).matches)],fr=class{styles=new ko;ties=new Lo;mutations=new ke;panes=new Map;circumstances=[];editors=[];root;size=0;losses=0;hasPaid=!1;constructor(e){this.ruleEdits=
e}survey(e){let o=new Oo,[n,r]=[cu(e),[...e.editors].flat()];o.isAll=!Ft(this.circumstances,n),this.styles.compare(o,this.mutations.isOnlyText),this.mutations.markIn(
o,this.styles);for(let s of[...this.editors,...r])o.addTree(s);for(let[s,i]of this.panes)X(s)&&i===Zn(s)||(this.panes.delete(s),o.addTree(s));return this.ties.compare(
o),Object.assign(this,{circumstances:n,editors:r,mutations:new ke}),o}keep(e,o,n){this.root=o;for(let s of e.panes)this.panes.set(s,Zn(s));this.size=n?e.entered:
Math.max(this.size,e.entered);let r=e.entered/this.size+this.styles.searches/au>.8;this.losses=r?this.losses+1:0,this.hasPaid||=!r}},La=t=>ut?.mutations.note(t),
Mo=t=>{t&&ut?.mutations.add(t)},Ma=()=>c(document,"readyState")==="loading"?null:he("rules");function fu({entered:t}){lr+=t;let e=t>=iu&&lr>=cr*Math.max(Ta(),t)?
Ma():null;return e===null?null:new fr(e)}function va(t){let e=new To(t);ut&&(ut.losses>=ka||ut.ruleEdits!==Ma())&&(cr=ut.hasPaid&&ut.losses<ka?1:2*cr,[ut,lr]=[null,
0]);let o=ut;ut=null;let n=o?.survey(e),r=et().length,s=e.walk(n,o?.root),i=o??fu(e);return(!n||r!==et().length)&&i?.survey(e),i?.keep(e,s,n?.isAll??!0),ut=i,s.
into}var uu=6,du=500,At=new qt,ae=null,ur=!0,Ca=t=>At.add(t,null);function Ia({addedNodes:t,attributeName:e}){e?.startsWith("on")&&(ae=null);for(let o of t)T(o)&&(ae=
null,Ne(o)&&At.add(o,null))}function Aa(t){let e=[t];for(let o of e){let n=o instanceof ShadowRoot?o.host:Bo(o);n&&e.push(n)}return e}function Na(){for(let t of At.
keys())(!X(t)||Aa(t).some(e=>e!==t&&At.has(e)))&&At.delete(t);return ur||At.isOverrun?[document]:[...At.keys()]}function Ra(t){return t.map(Aa).reduce((o,n)=>o.
filter(r=>n.includes(r))).find(o=>!(o instanceof ShadowRoot))}function Ha(){let t=Na();if(t.length>1&&t.length<=uu)return c(Ra(t),"getElementsByTagName")("*").length>
du?t.length:1;let e=()=>Rt("iframe,frame").some(o=>!Q(o));return Number(t.length>0||ae===null||ae!==he("listeners")||e())}function Fa(t){ur||=t===void 0;let e=Na().
slice(0,t?1:1/0);e.forEach(n=>At.delete(n)),t||(At=new qt,ae=he("listeners"),ur=ae===null||c(document,"readyState")==="loading");let o=e.length>0?Ra(e):null;return o&&
Re(o),o}var vo=[0,0,0,0],Co=new Map;function pu(t){let e=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:!0});e.fillStyle=t,e.fillRect(0,0,1,1);let[o,n,r,s]=e.
getImageData(0,0,1,1).data;return[o,n,r,s/255]}function le(t){let e=Co.get(t);if(!e){let[o,n,r,s=1]=t.startsWith("rgb")?(t.match(/[\d.]+/g)??[]).map(Number):pu(
t);Co.size>1e3&&Co.clear(),Co.set(t,e=[o*s,n*s,r*s,s])}return e}var dr=(t,e,o=1)=>t.map((n,r)=>(n+e[r]*(1-t[3]))*o),Io=(t,{x:e,y:o})=>t.left<=e&&e<=t.right&&t.top<=
o&&o<=t.bottom;function mu(){let t=c(document,"querySelector")("meta[name=color-scheme]")?.getAttribute("content")??"",{colorScheme:e}=getComputedStyle(c(document,
"documentElement")),o=e==="normal"?t:e,n=o.includes("dark")&&(!o.includes("light")||matchMedia("(prefers-color-scheme: dark)").matches);return le(n?"rgb(18, 18,\
 18)":"rgb(255, 255, 255)")}function Ao(t,e,o=getComputedStyle){let n=o(t),[r,s]=[le(n.webkitTextFillColor),vo],i=null;if(r[3]===0||n.textShadow!=="none"||parseFloat(
n.webkitTextStrokeWidth)>0)return null;for(let f=t;f;f=w(f)){let m=o(f);if(!/^(none|drop-shadow.*)$/.test(m.filter)||m.mixBlendMode!=="normal")return null;let u=s[3]<
1?le(m.backgroundColor):vo,d=s[3]<1&&m.backgroundImage!=="none";if((u[3]>0||d)&&!b(f,"html,body")&&!Io(x(f),e))u=vo;else if(d)return null;u[3]===1&&(i??=f);let h=Number(
m.opacity);(u[3]>0||h<1)&&([r,s]=[dr(r,u,h),dr(s,u,h)])}let a=s[3]<1?mu():vo,l=f=>dr(f,a).slice(0,3).map(Math.round);return{text:l(r),background:l(s),ground:i}}
function Pa(t){let[e,o,n]=t.map(r=>r/255).map(r=>r<=.04045?r/12.92:((r+.055)/1.055)**2.4);return .2126*e+.7152*o+.0722*n}function No({text:t,background:e},o){let[
n,r]=[Pa(t),Pa(e)].sort((i,a)=>i-a),s=parseFloat(o.fontSize)>=(Number(o.fontWeight)>=700?18.66:24);return{text:t,background:e,ratio:(r+.05)/(n+.05),least:s?3:4.5}}var hu=/^(img|svg|canvas|video|iframe|object)$/,gu=/^(hidden|range|color|checkbox|radio|image|file)$/,bu=40,xu=300,Le=({left:t,top:e,right:o,bottom:n})=>({x:(t+
o)/2,y:(e+n)/2}),pr=t=>le(t.backgroundColor)[3]>0||t.backgroundImage!=="none",Me=(t,{element:e})=>hu.test(y(e))||pr(t.styleOf(e)),_a=(t,e)=>["::before","::after"].
some(o=>{let n=getComputedStyle(t,o),r=parseFloat(n.width)*parseFloat(n.height);return n.content!=="none"&&n.position==="absolute"&&pr(n)&&4*r>(e.right-e.left)*
(e.bottom-e.top)}),yu=t=>S(t,e=>mt(e)||e instanceof HTMLLabelElement&&e.control&&mt(e.control)),wu=t=>t.elements.flatMap(({element:e,box:o,frame:n})=>(e instanceof
HTMLInputElement&&!gu.test(e.type)||e instanceof HTMLTextAreaElement||e instanceof HTMLSelectElement)&&o.width>2&&o.height>2&&V(o,n.reach)&&!P(e)&&e.value?[{element:e,
words:e.value,lines:[o],frame:n}]:[]);function Da(t){let e=new Map,o;for(let{element:n,lines:r,frame:s}of[...t.texts,...wu(t)]){let i=Le(r[0]),a=e.has(n)?null:Ao(
n,i,t.styleOf),l=a&&No(a,t.styleOf(n));if(!l||l.ratio>=l.least||yu(n))continue;o??=t.elements.filter(d=>Me(t,d));let{ground:f}=a,m=d=>Io(d.box,i)&&Io(d.frame.sight,
i)&&(d.frame.layer===s.layer||!d.frame.layer)&&!E(d.element,n)&&(!f||E(f,d.element)),u=S(n,d=>_a(d,r[0])||d===f);o.some(m)||u&&_a(u,r[0])||e.set(n,{kind:"low_co\
ntrast",at:n,contrast:l})}return[...e.values()]}function Su(t,{element:e,frame:o}){for(let n=e;n;n=n===o.cutter?null:w(n)){let{textOverflow:r,webkitLineClamp:s,
maskImage:i}=t.styleOf(n);if(r!=="clip"||s!=="none"||i!=="none")return!0}return o.isMoved}function $a(t){let e=new Map;for(let o of t.texts){let{reach:n,cutter:r}=o.
frame,s=a=>{let l=Math.max(n.left-a.left,a.right-n.right),f=Math.max(n.top-a.top,a.bottom-n.bottom);return Math.max(l>a.height/4?l:0,f>a.height/3?f:0)},i=r&&!e.
has(r)?o.lines.reduce((a,l)=>Math.max(a,s(l)),0):0;r&&i>0&&!Su(t,o)&&e.set(r,{kind:"clipped_text",at:o.element,other:r,px:i})}return[...e.values()]}var Eu=(t,e,o)=>[
[e,o],[o,e]].some(([n,r])=>{let s=S(n,i=>le(t.styleOf(i).backgroundColor)[3]>.7||t.styleOf(i).backgroundImage!=="none");return s&&!E(s,r)&&!Tu(t,s,r)});function Tu(t,e,o){
let n=(s,i)=>{let a=S(s,l=>t.styleOf(l).position!=="static"||t.styleOf(l).zIndex!=="auto");return a!==null&&!E(a,i)};return!S(o,s=>pr(t.styleOf(s))&&!E(s,e))&&!n(
e,o)}function Wa(t){let e=new Map,o=new Map;for(let n of t.texts)for(let{left:r,right:s,top:i,height:a}of n.lines){let l=V({left:r,right:s,top:i+.25*a,bottom:i+
.8*a},n.frame.sight);if(l)for(let f of new Set([l.top,l.bottom].map(m=>Math.floor(m/bu)))){let m=e.get(f)??[];for(let[u,d]of m){let h=V(l,d);!h||h.right-h.left<
a/2||h.bottom-h.top<a/5||!(u.element!==n.element&&u.words!==n.words&&u.frame.layer===n.frame.layer)||o.has(n.element)||Eu(t,n.element,u.element)||o.set(n.element,
{kind:"overlapping_text",at:n.element,other:u.element})}m.length<xu&&e.set(f,[...m,[n,l]])}}return[...o.values()]}var Ou=3,Ro=({left:t,top:e,right:o,bottom:n})=>[t+scrollX,e+scrollY,o-t,n-e];function mr(t){let e=p(t,"id"),o=nt(p(t,"class")).slice(0,Ou);return D([y(t)+(e?`#${e}`:
""),...o].join("."),80)}var Pt=t=>({...I(t),tag:mr(t),area:Ro(x(t))});var ku=2e4,Ba={left:-1/0,top:-1/0,right:1/0,bottom:1/0},Lu=/^(svg|select|textarea|iframe|canvas|video|audio|object|math)$/;function Ua(t,e,o,n,r){if(o==="visibl\
e")return;let s=/auto|scroll/.test(o)&&e[r]>t[n]&&e[n]<t[r];t[n]=s?-1/0:Math.max(t[n],e[n]),t[r]=s?1/0:Math.min(t[r],e[r])}function Mu(t,e,o,n){if(o.overflow===
"visible"||Y(o.display))return t;let r={...t.reach};if(/^(html|body)$/.test(y(e)))return/hidden|clip/.test(o.overflowX)?{...t,reach:{...r,left:0,right:innerWidth},
cutter:e}:t;Ua(r,n,o.overflowX,"left","right"),Ua(r,n,o.overflowY,"top","bottom");let s=V(t.sight,n)??new DOMRect;return{...t,reach:r,sight:s,cutter:e,isMoved:!1,
isPaned:!0}}function Ho(){let t=new Map,o={elements:[],clearInputs:[],texts:[],isWhole:!0,styleOf:l=>t.get(l)??getComputedStyle(l)},n=getComputedStyle(c(document,
"documentElement")).direction==="rtl",s={reach:{...Ba,top:-scrollY,left:n?-1/0:-scrollX},sight:Ba,cutter:null,layer:null,isMoved:!1,isPaned:!1},i=new Range,a=[[
c(document,"documentElement"),s,s,null]];for(let l=a.pop();l;l=a.pop()){let[f,m,u,d]=l,h=getComputedStyle(f);if(h.opacity==="0"&&f instanceof HTMLInputElement&&
C(f)&&o.clearInputs.push(f),h.display==="none"||h.opacity==="0"||kt(h))continue;if(t.set(f,h).size>ku)return{...o,isWhole:!1};let{position:g}=h,A=x(f),N=g==="ab\
solute"?u:m;g==="fixed"&&(N={...s,reach:{left:0,top:0,right:innerWidth,bottom:innerHeight},isPaned:!0}),(g==="fixed"||g==="sticky")&&(N={...N,layer:f});let q=h.
transform!=="none"||h.translate!=="none"||h.rotate!=="none";q&&(N={...N,isMoved:q});let O=h.visibility==="visible",j={element:f,box:A,frame:N,parent:d};if(O&&o.
elements.push(j),Lu.test(y(f))||h.contentVisibility==="hidden")continue;let dt=Mu(N,f,h,A),yr=ct(f);for(let zt of O?yr:[]){if(Ot(zt)!==Node.TEXT_NODE||!/[\p{L}\p{N}]/u.
test(zt.nodeValue??""))continue;i.selectNode(zt);let wr=[...i.getClientRects()].filter(Ce=>Ce.width>0&&Ce.height>0),rl=Ce=>{let ce=V(Ce,dt.reach);return ce&&ce.
right-ce.left>1.5&&ce.bottom-ce.top>1.5};wr.some(rl)&&o.texts.push({element:f,words:zt.nodeValue??"",lines:wr,frame:dt})}let nl=g!=="static"||q;for(let zt of yr.
filter(T).reverse())a.push([zt,dt,nl?dt:u,j])}return o}var ja=3,vu=t=>t>screen.width+1&&(visualViewport?.scale??1)<1;function Va(t){let e=c(document,"documentElement"),{clientWidth:o,scrollWidth:n}=c(document,"scrol\
lingElement")??e,r=window===top;if(r&&vu(o)){let g=q=>q!==null&&!q.frame.isPaned&&["width","min-width"].map(O=>String(c(q.element,"computedStyleMap")().get(O))).
some(O=>O.endsWith("px")&&parseFloat(O)>screen.width),N=t().elements.filter(q=>q.box.width>screen.width&&g(q)&&!g(q.parent)).slice(0,ja).map(({element:q,box:O})=>({
kind:"overflow",at:q,px:O.width-screen.width,width:screen.width}));return[{kind:"no_viewport",at:e,px:o,width:screen.width},...N]}if(!r||n<=o+1)return[];let s=getComputedStyle(
e).direction==="rtl",i=g=>s?-(g.left+scrollX):g.right+scrollX-o,a=g=>g!==null&&!g.frame.isPaned&&!g.frame.cutter&&g.box.height>0&&i(g.box)>1,{elements:l,texts:f}=t(),
m=l.filter(g=>a(g)&&!a(g.parent)),u=f.filter(({frame:g})=>!g.isPaned&&!g.cutter).flatMap(({element:g,lines:A})=>A.map(N=>({element:g,box:N})));return(m.length>0?
m:u).map(({element:g,box:A})=>({at:g,px:i(A)})).filter(({px:g})=>g>1).sort((g,A)=>A.px-g.px).slice(0,ja).map(g=>({kind:"overflow",width:o,...g}))}var qa=500,Cu=t=>S(t,e=>p(e,"aria-hidden")==="true"||p(e,"inert")!==null);function Iu(t){let e=o=>{let n=k(o),r=y(o)==="img"&&n==="img"&&p(o,"alt")===null;return(rt.
has(n)&&(p(o,"contenteditable")===null||p(o,"role")!==null)||r)&&!Jt(o,n).name&&!Cu(o)};return[...t.elements.map(({element:o})=>o),...t.clearInputs].filter(e).map(
o=>({kind:y(o)==="img"?"no_alt":"no_name",at:o}))}var Au=t=>t.elements.flatMap(({element:e})=>e instanceof HTMLImageElement&&e.complete&&e.naturalWidth===0&&e.currentSrc?
[{kind:"broken_image",at:e,url:e.currentSrc.slice(0,4096)}]:[]);function Nu(t){let e=n=>!/^(html|body)$/.test(y(n.element))&&$(n.box)&&Me(t,n);return window===top&&
t.texts.length===0&&!je()&&!t.elements.some(n=>e(n)||rt.has(k(n.element)))&&t.clearInputs.length===0?[{kind:"blank",at:c(document,"documentElement")}]:[]}function za({
onlyWidth:t}){let e,o=()=>e??=Ho(),n=t||innerWidth===0?[]:[Nu,$a,Wa,Au,Iu,Da],r=[Va(o),...n.map(i=>i(o()))];return{flaws:r.flatMap(i=>i.slice(0,qa)).map(({at:i,
other:a,...l})=>({...l,at:Pt(i),other:a&&a!==i?Pt(a):null})),isWhole:(e?.isWhole??!0)&&r.every(i=>i.length<=qa)}}var Ya=[[.5,.5],[.1,.15],[.9,.15],[.1,.85],[.9,.85]];function Ru(t){let e=n=>{let r=getComputedStyle(n),s=w(n);return r.visibility!=="visible"&&(!s||getComputedStyle(
s).visibility==="visible")&&getComputedStyle(t).visibility!=="visible"?`visibility: ${r.visibility}`:r.display==="none"&&"display: none"||r.opacity==="0"&&"opac\
ity: 0"||kt(r)&&"a clip"},o=S(t,e);return o&&{by:Pt(o),how:e(o)||"",share:1}}var Fo=t=>t?(t.right-t.left)*(t.bottom-t.top):0;function Hu(t,e){for(let o of ln(t)){
let n=1-Fo(V(e,x(o)))/Fo(e);if(n>.01)return{by:Pt(o),how:`overflow: ${getComputedStyle(o).overflow}`,share:n}}return null}function Fu(t){let e=[];for(let d=w(t);d;d=
w(d))e.push({each:d,left:d.scrollLeft,top:d.scrollTop});Fo(V(x(t),new DOMRect(0,0,innerWidth,innerHeight)))<Fo(x(t))/2&&Nt(t,"center");let{x:o,y:n,width:r,height:s}=x(
t),i=Ya.map(([d,h])=>J(o+d*r,n+h*s));for(let{each:d,left:h,top:g}of e)c(d,"scrollTo")({left:h,top:g,behavior:"instant"});let a=i.filter(d=>d!==null&&!E(t,d)&&!E(
d,t));if(!a[0])return null;let l=d=>getComputedStyle(d).position!=="static"&&!E(d,t),f=S(a[0],l)??a[0],{position:m,zIndex:u}=getComputedStyle(f);return{by:Pt(f),
how:`position: ${m}; z-index: ${u}`,share:a.length/Ya.length}}function Pu(t){let e=c(t,"getAnimations")().flatMap(({effect:o})=>o instanceof KeyframeEffect?o.getKeyframes():
[]);return[...new Set(e.flatMap(Object.keys))].filter(o=>!/^(offset|computedOffset|easing|composite)$/.test(o)).join(", ")}function Ga(t,e){let{direction:o,writingMode:n}=getComputedStyle(
t),[r,s]=o==="rtl"?["right","left"]:["left","right"],i={"inline-start":r,"inline-end":s,"block-start":"top","block-end":"bottom","inline-size":"width","block-si\
ze":"height"},a=m=>n==="horizontal-tb"?Object.entries(i).reduce((u,[d,h])=>u.replace(d,h),m).replace(/^inset-/,""):m,{style:l}=c(document,"createElementNS")("ht\
tp://www.w3.org/1999/xhtml","div"),f=m=>(l.cssText="",l.setProperty(m,"initial"),m==="all"?[m]:[...l].map(a));return Object.fromEntries(e.map(m=>[m,f(m)]))}function Ka(t,e){
let o=x(t),n=getComputedStyle(t),r=Ru(t),s=$(o)&&!r,i=s&&L(t)?.trim()?Ao(t,Le(o)):null,[a,l]=["Width","Height"].map(f=>c(t,`scroll${f}`)-c(t,`client${f}`));return{
at:Pt(t),animated:Pu(t),isClickThrough:n.pointerEvents==="none",computed:e.map(f=>n.getPropertyValue(f).slice(0,500)),excess:Y(n.display)?[0,0]:[a,l],contrast:i&&
No(i,n),hidden:r,cut:s?Hu(t,o):null,covered:s?Fu(t):null}}var _u=3e3;function Du(t){let{x:e,y:o}=Le(x(t)),n=J(e,o);return n!==null&&!E(t,n)&&!E(n,t)}function Xa({controls:t}){let e=Ho(),o=new Map;for(let s of e.texts)o.
set(s.element,(o.get(s.element)??"")+` ${s.words}`);let n=new Set(t.map(it)),r={things:[],controls:[],frames:[],scroll:[scrollX,scrollY]};for(let s of e.elements){
let{element:i,box:a,frame:l}=s,f=$(a)&&V(a,l.sight);if(!f)continue;let m=Ro(f),u=Q(i);if(u&&r.frames.push([u,Ro(new DOMRect(a.x+i.clientLeft,a.y+i.clientTop,i.clientWidth,
i.clientHeight))]),n.has(i)&&!Du(i)&&r.controls.push([U(i),m]),r.things.length===_u)continue;let d=k(i),h=rt.has(d)||d==="img";if(!h&&!o.has(i)&&!Me(e,s)&&e.styleOf(
i).borderStyle==="none")continue;let g=h?_t(i).name:_(o.get(i)??"");r.things.push({id:U(i),role:d,name:D(g,300),tag:mr(i),area:m})}return r}var $u="chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/",Wu=1500,Bu=50,Ja=4e6,Po=()=>location.href.startsWith($u),Tt={state:"loading",text:""},Za=!1;function Uu({
data:t,source:e}){if(e===window){if(t?.type==="passwordPrompted")Tt.state="locked";else if(t?.type==="documentLoaded"&&t.load_state!=="success")Tt.state="failed";else if(t?.
type==="documentLoaded")Tt.state="loading",postMessage({type:"selectAll"},"*"),postMessage({type:"getSelectedText"},"*");else if(t?.type==="getSelectedTextReply"){
let o=String(t.selectedText);Tt.text=o.length>Ja?`${o.slice(0,Ja)}\u2026 [text cut]`:o,Tt.state="read"}}}async function _o(){if(!Po())return null;Za||addEventListener(
"message",Uu),Za=!0;for(let t=performance.now()+Wu;Tt.state==="loading"&&performance.now()<t;await Dt(Bu))postMessage({type:"initialize"},"*");return Tt}async function Qa(t){
if(await _o({}),Tt.state!=="read")return t;let e=Tt.text.replace(/\s+/g," ").trim(),o=e?[[0,U(document.documentElement),"text",e,0,{lines:Tt.text}]]:[];return{...t,
nodes:o,inView:o.map((n,r)=>r)}}async function tl({mostBytes:t}){if(location.protocol!=="blob:")return null;let e=await(await fetch(location.href)).blob();if(e.
size>t)return null;let o=new FileReader;return o.readAsDataURL(e),await new Promise(n=>o.onloadend=n),String(o.result).split(",").pop()??null}var ve=[],el=0,hr=()=>ve;function ju(t){let e=[],o=[{siblings:t.children,next:0}];for(;o.length>0;){let n=o.length-1,r=o[n].siblings[o[n].next++];if(!r){o.pop();
continue}r.line?.[0]!==n&&(r.line=[n,U(r.element),r.role,r.name,r.flags],r.details&&r.line.push(r.details)),e.push(r),r.size>0&&o.push({siblings:r.children,next:0})}
return e}var Vu=(t,e)=>t===e||t.length===e?.length&&t.every((o,n)=>o===e[n]||n===5&&JSON.stringify(o)===JSON.stringify(e[n]));function qu(t,e){let o={nodes:[],copies:[]},
n,r=0;return t.forEach((s,i)=>{let a=ve[i],l=e[s.at]===a?s.at:r;e[l]?.[1]!==a[1]&&(n??=e.reduceRight((m,[,u],d)=>m.set(u,d),new Map),l=n?.get(a[1])??l),s.at=i,e[l]?.[1]===
a[1]&&(r=l+1);let f=o.copies.at(-1);Vu(a,e[l])?f&&f[0]+f[2]===i&&f[1]+f[2]===l?f[2]++:o.copies.push([i,l,1]):o.nodes.push(a)}),o}function gr(t){let e=st(),o=e.regrouped?
_r():[];e.sinceWalk=e.regrouped=!1;let n=c(document,"documentElement"),r=n?ju(va(n)):[],s=t===el?ve:[];ve=r.map(a=>a.line);let i=r.filter(({flags:a,details:l})=>l?.
value&&!(a&wo)).map(a=>a.element);return{url:location.href,title:c(document,"title"),contentType:c(document,"contentType"),serial:++el,...qu(r,s),inView:na(r,ve),
gone:o,entries:i.filter(Mn).map(vn)}}var ol=hr(),xr="",H=t=>it(t),zu={walk({since:t,mayAsk:e}){let o=e?Ha():0;return o>0?{unrevealed:o}:Po()?Qa(gr()):gr(t)},changed:()=>st().sinceWalk,inside:({id:t})=>_e(
H(t)),viewport:jr,query:ls,text:t=>Po()?_o({}).then(e=>e?.text??""):is(t),pdf:_o,blob:tl,aim:({id:t,allowDisabled:e})=>Ri(H(t),e),hit(t){let e=J(t.x,t.y);return e&&
Si(e,t)},project:({frame:t,x:e,y:o})=>Hi(Dn(t),{x:e,y:o}),focused:()=>Ei(qi()??c(document,"documentElement")),field:({id:t})=>Ui(H(t)),focus:({id:t,select:e})=>ji(
H(t),e),setValue:({id:t,value:e})=>Gi(H(t),e),choose:({id:t,indexes:e})=>Ki(H(t),e),paste:({id:t,text:e})=>_i(H(t),e),leave:({id:t})=>Vi(H(t)),drop:({id:t})=>Wi(
H(t)),code:({id:t})=>Di(H(t)),hoverable:({id:t})=>Ni(H(t)),list:({id:t})=>Xi(H(t)),title:({id:t})=>Ji(H(t)),scrollList:({from:t})=>Zi(t?it(t):null),scroll:({id:t,
at:e,dx:o,dy:n})=>Yr(t?H(t):e?J(e.x,e.y):null,o??0,n??0),facts:({id:t})=>uo(H(t)),place:Hn,signedIn:co,formDigest:({id:t})=>Vs(H(t)),cover:fs,expect:({id:t,input:e,
strict:o})=>Qi(t?H(t):null,e,o),release:ta,watch:()=>bi(ol=hr()),settle:({timeoutMs:t,scrolled:e})=>yi(t,e),unwatch:xi,signs:({telling:t})=>innerWidth>0?li(t,ol):
null,sends:Ge,showsText:je,activity:()=>({busySigns:$s(),hasSocket:!!Lt("status")?.hasSocket}),entries:js,markSecret({ids:t}){for(let e of t.map(it))Wr(e),Mo(e);
return null},markup:us,extract:ds,tables:({id:t})=>ws(t?H(t):null),table:({id:t,move:e})=>ks(H(t),e),nearControls:({id:t})=>Es(H(t)),bounds:({id:t})=>Kr(H(t)),frameBounds({
frame:t,inner:e}){let o=Dn(t);return o&&Xr(o,e)},panes:Jr,overlays:ms,storage:bs,veil:Hs,painted:Fs,sourceMap:gs,loadImages:({id:t})=>Ns(t?H(t):null),strip:({id:t,
top:e})=>Rs(H(t),e),places:Xa,measure:({id:t,styles:e})=>Ka(H(t),e),longhands:({id:t,names:e})=>Ga(H(t),e),check:za,toolForm:Ls,scrollPage:({top:t})=>As(t)};function br(t){
let e=JSON.stringify({secrets:Br(),doc:xr,...t});return e.includes("\\ud")?e.replace(/\\(?:ud[89a-f]..|.)/g,o=>o.length>2?"\uFFFD":o):e}var Yu={call(t,e,o){xr||=
crypto.getRandomValues(new Uint32Array(2)).join("-");let{id:n}=e??{};if(o&&o!==xr||n&&!it(n))return br({gone:!0});st(),Ve(),Dr();let r=zu[t](e??{});return r instanceof
Promise?r.then(s=>br(n&&!it(n)?{gone:!0}:{value:s})):br({value:r})},element:it,tray:$i,scope(t){return st(),Fa(t)},hiding(t){let e=t?it(t):B();return e&&Ne(e)?e:
null},reveal(t,e,o){Mo(e),t==="listener"?kr(e,o):t==="frame"?Lr(e,o):e instanceof ShadowRoot&&(Vo(e),Re(e))}};function Gu(t){t.stopImmediatePropagation();let[e]=t.
composedPath();Ca(e),Mo(e)}if(!Object.hasOwn(globalThis,"tabwarden")){Object.defineProperty(globalThis,"tabwarden",{value:Yu}),Xn(),Cr(),pi(),ui(),ue(La),ue(Ia),
addEventListener("tabwarden:root",Gu,!0);for(let t of["focusin","pointerdown"])addEventListener(t,e=>e.composedPath().forEach(o=>o instanceof Element&&lt(o)),!0),
addEventListener(t,zi,!0)}})();
