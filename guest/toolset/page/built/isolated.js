"use strict";(()=>{var reader=(prototype,name)=>{const member=Object.getOwnPropertyDescriptor(prototype,name);return Function.prototype.call.bind(member.get??member.value)};var nodeTypeOf=reader(
Node.prototype,"nodeType");var parentNodeOf=reader(Node.prototype,"parentNode");var firstChildOf=reader(Node.prototype,"firstChild");var nextSiblingOf=reader(Node.
prototype,"nextSibling");var isInDocument=reader(Node.prototype,"isConnected");var treeRootOf=reader(Node.prototype,"getRootNode");var rawTextOf=reader(Node.prototype,
"textContent");var localNameOf=reader(Element.prototype,"localName");var attributeOf=reader(Element.prototype,"getAttribute");var attributeNamesOf=reader(Element.
prototype,"getAttributeNames");var childCountOf=reader(Element.prototype,"childElementCount");var matchesSelector=reader(Element.prototype,"matches");var boxOf=reader(
Element.prototype,"getBoundingClientRect");var boxesOf=reader(Element.prototype,"getClientRects");var openRootOf=reader(Element.prototype,"shadowRoot");function builtIn(object,name){
const member=Reflect.get(Object.getPrototypeOf(object),name,object);return typeof member==="function"?member.bind(object):member}var isElementNode=node=>nodeTypeOf(
node)===1;var isTelling=name=>name!=="class"&&name!=="id"&&name!=="style"&&name!=="href";var hasTellingAttribute=element=>attributeNamesOf(element).some(isTelling);
var holdsOnlyText=element=>childCountOf(element)===0&&!shadowRootOf(element);var SHADOW_HOST=/-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;
var mayHideRoot=element=>childCountOf(element)>0||SHADOW_HOST.test(localNameOf(element));var knownRoots=new WeakMap;var rootList=new Set;var rootSubscribers=[];
var listenerTypes=new WeakMap;var frameIds=new WeakMap;var formerPasswords=new WeakSet;var typeObserver;function rememberRoot(root){if(knownRoots.has(root.host))
return;knownRoots.set(root.host,root);rootList.add(new WeakRef(root));for(const subscriber of rootSubscribers)subscriber(root)}function rootsMet(){const roots=[
document];for(const reference of rootList){const root=reference.deref();if(!root)rootList.delete(reference);else if(root.isConnected)roots.push(root)}return roots}
function forEveryRoot(subscriber){rootSubscribers.push(subscriber);subscriber(document);for(const reference of rootList){const root=reference.deref();if(root)subscriber(
root)}}function shadowRootOf(element){const open=openRootOf(element);if(open)rememberRoot(open);return open??knownRoots.get(element)??null}function flatParent(node){
const parent=parentNodeOf(node);if(!parent)return null;if(!isElementNode(parent))return parent instanceof ShadowRoot?parent.host:null;const root=shadowRootOf(parent);
if(!root)return parent;if(root.mode==="open")return builtIn(node,"assignedSlot")??parent;for(const slot of root.querySelectorAll("slot"))if(slot.assignedNodes?.().
includes(node))return slot;return parent}function flatChildren(node){let parent=node;if(node instanceof HTMLSlotElement){const assigned=node.assignedNodes();if(assigned.
length>0)return assigned}else if(isElementNode(node)){parent=shadowRootOf(node)??node}const children=[];for(let child=firstChildOf(parent);child;child=nextSiblingOf(
child))children.push(child);return children}function flatClosest(element,test){while(element&&!test(element))element=flatParent(element);return element}var flatContains=(outer,inner)=>flatClosest(
inner,element=>element===outer)!==null;function*flatDescendants(node){const stack=flatChildren(node).reverse();for(let next=stack.pop();next;next=stack.pop()){if(!isElementNode(
next))continue;yield next;for(const child of flatChildren(next).reverse())stack.push(child)}}function deepestFocus(){let element=builtIn(document,"activeElement");
for(let inner=element;inner;inner=shadowRootOf(inner)?.activeElement??null)element=inner;return element}function deepestAt(x,y){let element=builtIn(document,"el\
ementFromPoint")(x,y);while(element){const inner=shadowRootOf(element)?.elementFromPoint(x,y);if(!inner||inner===element||treeRootOf(inner)!==shadowRootOf(element))
break;element=inner}return element}var rememberListener=(node,types)=>void listenerTypes.set(node,types);var rememberFrame=(node,frame)=>void frameIds.set(node,
frame);var hasRevealedListener=element=>listenerTypes.has(element);var frameIdOf=element=>frameIds.get(element)??null;function hasListener(element){return listenerTypes.
has(element)||attributeOf(element,"onclick")!==null}function noteTypeChanges(records){for(const record of records)if(record.oldValue?.toLowerCase()==="password")
formerPasswords.add(record.target)}function watchPasswords(){const observer=typeObserver=new MutationObserver(noteTypeChanges);forEveryRoot(root=>observer.observe(
root,{subtree:true,attributeFilter:["type"],attributeOldValue:true}))}function wasPassword(element){if(!(element instanceof HTMLInputElement))return false;if(element.
type==="password")formerPasswords.add(element);else if(typeObserver)noteTypeChanges(typeObserver.takeRecords());return formerPasswords.has(element)}var changeObserver;var changeFollower=null;var restyledAt=new WeakMap;var pageChanges={sinceWalk:true,grown:true};var ELEMENTS_KEPT=300;var InputChanges=class{#added=new WeakSet;#restyled=new WeakSet;elements=new Set;note({
type,target,addedNodes}){for(const node of type==="childList"?addedNodes:[target]){(type==="attributes"?this.#restyled:this.#added).add(node);if(this.elements.size<
ELEMENTS_KEPT&&isElementNode(node))this.elements.add(node)}}wasAdded=node=>this.#added.has(node);wasRestyled=node=>this.#restyled.has(node)};var inputChanges=null;
function noteChanges(records){if(records.length===0)return;pageChanges.sinceWalk=true;changeFollower?.(records);const now=performance.now();for(const record of records){
inputChanges?.note(record);if(record.attributeName==="style")restyledAt.set(record.target,now);else if(!pageChanges.grown)pageChanges.grown=[...record.addedNodes].
some(isElementNode)}}function changesSoFar(){if(!changeObserver){const observer=changeObserver=new MutationObserver(noteChanges);const options={subtree:true,childList:true,
attributes:true,characterData:true};forEveryRoot(root=>observer.observe(root,options))}noteChanges(changeObserver.takeRecords());return pageChanges}function markInput(){
changesSoFar();inputChanges=new InputChanges}var changesSinceInput=()=>inputChanges;function followChanges(follower){changesSoFar();changeFollower=follower}var wasJustRestyled=node=>performance.
now()-(restyledAt.get(node)??-Infinity)<100;var idsByElement=new WeakMap;var elementsById=new Map;var reportedGone=new Set;var lastId=0;function idOf(element){let id=idsByElement.get(element);if(id===void 0){
id=++lastId;idsByElement.set(element,id);elementsById.set(id,new WeakRef(element))}return id}function elementWithId(id){const element=elementsById.get(id)?.deref();
return element&&isInDocument(element)?element:null}function idsInside(container){const ids=[];for(const[id,reference]of elementsById){let node=reference.deref();
while(node&&node!==container)node=flatParent(node);if(node)ids.push(id)}return ids}function takeGoneIds(){const gone=[];for(const[id,reference]of elementsById){
const element=reference.deref();if(element&&isInDocument(element)){reportedGone.delete(id);continue}if(!reportedGone.has(id))gone.push(id);if(element){reportedGone.
add(id)}else{reportedGone.delete(id);elementsById.delete(id)}}return gone}function collapse(text){if(!/[^ -~]| {2}/.test(text))return text.trim();return text.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s{2,}|[^\S ]/g," ").trim()}
function clip(text,limit2){if(text.length<=limit2)return text;const cutsNumber=/^[\s-]?\d/.test(text.slice(limit2,limit2+2));return`${cutsNumber?text.slice(0,limit2).
replace(/\d[\d\s-]{7,36}$/,""):text.slice(0,limit2)}\u2026`}var wordsIn=text=>text?.match(/\S+/g)??[];var setOfWords=words=>new Set(words.split(" "));var USABLE_ROLES=setOfWords("button checkbox combobox file link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox slider spinbutton switch \
tab textbox treeitem");var CELL_ROLES=setOfWords("cell gridcell columnheader rowheader");var FIELD_ROLES=setOfWords("textbox searchbox combobox spinbutton slide\
r listbox");var OTHER_ROLES=setOfWords("alert alertdialog application article banner blockquote cell columnheader complementary contentinfo definition dialog do\
cument feed figure form grid gridcell group heading img list listitem log main marquee math menu menubar meter navigation note paragraph progressbar radiogroup \
region row rowheader scrollbar search separator status table tablist tabpanel term timer toolbar tooltip tree treegrid");var PLAIN_ROLES=setOfWords("generic cap\
tion code deletion emphasis insertion mark rowgroup strong subscript superscript time");var mapOfPairs=pairs=>new Map(pairs.split(" ").map(pair=>pair.split(":")));
var ROLE_SYNONYMS=mapOfPairs("image:img directory:list doc-backlink:link doc-biblioref:link doc-glossref:link doc-noteref:link");var ROLES_BY_TAG=mapOfPairs("ar\
ticle:article aside:complementary blockquote:blockquote button:button canvas:canvas dd:definition details:group dialog:dialog dt:term fieldset:group figure:figu\
re form:form frame:iframe h1:heading h2:heading h3:heading h4:heading h5:heading h6:heading hr:separator iframe:iframe li:listitem main:main math:math menu:list\
 meter:meter nav:navigation ol:list optgroup:group option:option output:status p:paragraph progress:progressbar search:search textarea:textbox ul:list");var ROLES_BY_INPUT_TYPE=mapOfPairs(
"button:button checkbox:checkbox file:file image:button number:spinbutton radio:radio range:slider reset:button search:searchbox submit:button");var SECTIONING="\
article,aside,main,nav,section,[role=article],[role=main],[role=navigation],[role=region]";var NAMED="[aria-label],[aria-labelledby],[title]";var FOCUSABLE="a[h\
ref],button,input,select,textarea,summary,[tabindex]";var dataTables=new WeakMap;function forgetTables(){dataTables=new WeakMap}function holdsData(table){const role=attributeOf(
table,"role");if(role)return/table|grid/.test(role);if(table.caption||table.tHead||table.tFoot||table.matches("[summary],[aria-label],[aria-labelledby]")){return true}
if(table.querySelector(":scope > * > tr > th, :scope > colgroup"))return true;return table.rows.length>1&&table.rows[0].cells.length>1&&!table.querySelector("ta\
ble")}function dataTableAround(element){const table=element.closest("table");if(!table)return null;if(!dataTables.has(table))dataTables.set(table,table instanceof
HTMLTableElement&&holdsData(table));return dataTables.get(table)?table:null}function headerRole(cell){const scope=attributeOf(cell,"scope");if(scope)return scope.
startsWith("row")?"rowheader":"columnheader";const besideData=[cell.nextElementSibling,cell.previousElementSibling].some(each=>each?.localName==="td");return besideData&&
!cell.closest("thead")?"rowheader":"columnheader"}function isEditingHost(element){if(!(element instanceof HTMLElement)||!builtIn(element,"isContentEditable"))return false;
const parent=builtIn(element,"parentElement");if(!parent)return false;return localNameOf(element)==="body"||!builtIn(parent,"isContentEditable")}function implicitRole(element,tag){
switch(tag){case"a":case"area":return element.hasAttribute("href")||element.hasAttribute("xlink:href")?"link":"";case"input":{if(!(element instanceof HTMLInputElement))
return"";const role=ROLES_BY_INPUT_TYPE.get(element.type)??"textbox";return element.list&&/box$|spin/.test(role)&&role!=="checkbox"?"combobox":role}case"select":
return element instanceof HTMLSelectElement&&(element.multiple||element.size>1)?"listbox":"combobox";case"img":return attributeOf(element,"alt")===""&&!element.
matches(NAMED)?"":"img";case"svg":return element.matches(NAMED)||element.querySelector(":scope > title")?"img":"";case"summary":return element.matches("details \
> summary:first-of-type")?"button":"";case"section":return element.matches(NAMED)?"region":"";case"header":case"footer":if(flatClosest(flatParent(element),each=>matchesSelector(
each,SECTIONING)))return"";return tag==="header"?"banner":"contentinfo";case"table":return dataTableAround(element)?"table":"";case"tr":return dataTableAround(element)?
"row":"";case"th":return dataTableAround(element)?headerRole(element):"";case"td":{const table=dataTableAround(element);if(!table)return"";return attributeOf(table,
"role")?.includes("grid")?"gridcell":"cell"}default:return ROLES_BY_TAG.get(tag)??""}}function roleOf(element,tag=localNameOf(element),marked2=true){const implicit=implicitRole(
element,tag);if(implicit==="iframe"||implicit==="file")return implicit;if(!marked2)return implicit;const written2=attributeOf(element,"role");for(const word of written2?
wordsIn(written2.toLowerCase()):[]){const role=ROLE_SYNONYMS.get(word)??word;if(role!=="file"&&(USABLE_ROLES.has(role)||OTHER_ROLES.has(role)))return role;if(PLAIN_ROLES.
has(role)||role==="none"||role==="presentation"){if(!matchesSelector(element,FOCUSABLE))return"";break}}return attributeOf(element,"contenteditable")!==null&&isEditingHost(
element)?"textbox":implicit}var DECLARING_TOKEN=/(^|\s)(cc-number|cc-csc|current-password|new-password)(\s|$)/i;var marked=new WeakSet;var hidesText=element=>wasPassword(element)||/disc|circle|square/.
test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));function takesText(element){if(element instanceof HTMLInputElement)return/^(text|password|tel|number|search)$/.
test(element.type);return localNameOf(element)==="textarea"||(attributeOf(element,"contenteditable")??"false")!=="false"}var declaresSecret=element=>takesText(element)&&
(hidesText(element)||DECLARING_TOKEN.test(attributeOf(element,"autocomplete")??""));var isSecretField=element=>marked.has(element)||declaresSecret(element);var markSecret=element=>void(element&&
marked.add(element));var disclosed=new Set;var disclose=value=>void(value&&disclosed.add(value));function takeDisclosed(){const values=disclosed.size>0?[...disclosed]:
void 0;disclosed.clear();return values}function overlapOf(a,b){const[left,top2]=[Math.max(a.left,b.left),Math.max(a.top,b.top)];const[right,bottom]=[Math.min(a.right,b.right),Math.min(a.bottom,b.bottom)];
return left<right&&top2<bottom?{left,top:top2,right,bottom}:null}var hasArea=box=>box.width>0&&box.height>0;var flowsInline=display=>display==="inline"||display===
"contents"||display.startsWith("ruby");function isRendered(element){if(builtIn(element,"checkVisibility")({visibilityProperty:true}))return true;const drawn2=element instanceof
HTMLAreaElement?imageOfArea(element):flatClosest(element,each=>getComputedStyle(each).display!=="contents");if(!drawn2||drawn2===element||getComputedStyle(element).
visibility!=="visible")return false;return builtIn(drawn2,"checkVisibility")()}function isClippedAway(style){if(/^inset\((50|100)%\)/.test(style.clipPath))return true;
const edges=style.clip.match(/-?[\d.]+/g)?.map(Number);if(edges?.length!==4||!/absolute|fixed/.test(style.position))return false;return edges[1]-edges[3]<=1||edges[2]-
edges[0]<=1}function isShut(style,box){return box.height<=1&&style.overflowY!=="visible"||box.width<=1&&style.overflowX!=="visible"}function isShown(element){if(!isRendered(
element))return false;let escapes="";for(let each=element;each;each=flatParent(each)){if(localNameOf(each)==="body"||localNameOf(each)==="html"||escapes==="fixe\
d")break;const style=getComputedStyle(each);if(isClippedAway(style))return false;if(escapes==="absolute"&&style.position==="static")continue;if(!flowsInline(style.
display)&&style.overflow!=="visible"&&isShut(style,boxOf(each)))return false;escapes=style.position}return true}function isParked(element){const box=boxOf(element);
for(let each=element;each&&hasArea(box);each=flatParent(each)){const{position,overflow}=getComputedStyle(each);if(builtIn(each,"getAnimations")().length>0)break;
const scrolls=/auto|scroll/.test(overflow)&&each!==element;if(scrolls&&!matchesSelector(each,"html,body"))return isParked(each);if(position==="fixed")return!overlapOf(
box,{left:0,top:0,right:innerWidth,bottom:innerHeight})}return false}function drawnChildren(element){const children=flatChildren(element);if(!(element instanceof
HTMLDetailsElement)||element.open)return children;return children.filter(child=>isElementNode(child)&&localNameOf(child)==="summary").slice(0,1)}function imageOfArea(area){
const map=area.closest("map");const images=builtIn(treeRootOf(area),"querySelectorAll")("img[usemap]");return[...images].find(image=>image.getAttribute("usemap")===
`#${map?.name||map?.id}`)??null}function boxOfArea(area){const image=imageOfArea(area);if(!image)return new DOMRect;const frame=boxOf(image);const numbers=area.
coords.match(/-?[\d.]+/g)?.map(Number)??[];if(area.shape==="default"||numbers.length<3)return frame;const[x,y,radius]=numbers;const points=area.shape.startsWith(
"circ")?[x-radius,y-radius,x+radius,y+radius]:numbers;const xs=points.filter((_,index)=>index%2===0);const ys=points.filter((_,index)=>index%2===1);const[left,top2]=[
Math.min(...xs),Math.min(...ys)];return new DOMRect(frame.x+left,frame.y+top2,Math.max(...xs)-left,Math.max(...ys)-top2)}function viewportNow(){const page=builtIn(
document,"scrollingElement")??builtIn(document,"documentElement");return{width:innerWidth,height:innerHeight,scrollX:Math.round(scrollX),scrollY:Math.round(scrollY),
pageWidth:page?.scrollWidth??0,pageHeight:page?.scrollHeight??0,pixelRatio:devicePixelRatio}}function showsText(){const texts=builtIn(document,"createTreeWalker")(
document,NodeFilter.SHOW_TEXT);for(let text=texts.nextNode();text;text=texts.nextNode()){if(text.nodeValue?.trim()&&text.parentElement&&isRendered(text.parentElement))
return true}return false}var NAME_LIMIT=300;var NODES_PER_NAME=400;var NAMED_BY_CONTENT=setOfWords("button checkbox heading link menuitem menuitemcheckbox menuitemradio option radio swi\
tch tab tooltip treeitem");var KEEPS_ITS_TEXT=setOfWords("dialog grid iframe menu menubar navigation tablist toolbar tree treegrid");var WITHOUT_TEXT=setOfWords(
"script style noscript template title desc metadata");var CAPTION_TAGS=new Map([["fieldset","legend"],["table","caption"]]);var labelsByRoot=new Map;function forgetLabels(){
labelsByRoot.clear()}function labelsFor(control){const root=treeRootOf(control);let index=labelsByRoot.get(root);if(!index){labelsByRoot.set(root,index=new Map);
for(const label of builtIn(root,"querySelectorAll")("label")){const target=label.control;if(target)index.set(target,[...index.get(target)??[],label])}}return index.
get(control)??[]}function referredBy(element,attribute){const ids=attributeOf(element,attribute);if(!ids)return[];const root=treeRootOf(element);return wordsIn(
ids).flatMap(id=>builtIn(root,"getElementById")?.(id)??[])}function generatedText(element,pseudo){const style=getComputedStyle(element,pseudo);const content=style.
content;if(!content.includes('"')||style.display==="none"||style.visibility!=="visible")return"";let text="";for(const[token,quoted]of content.matchAll(/[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|"((?:[^"\\]|\\.)*)"|\//g)){
text=token==="/"?"":text+(quoted??"")}text=text.replace(/\\[\da-f]{1,6} ?|\\(.)/gi,(_,plain2)=>plain2??" ");return flowsInline(style.display)?text:` ${text} `}function contentText(element,naming){
let text=generatedText(element,"::before");const onlyText=holdsOnlyText(element)&&!(element instanceof HTMLSlotElement);if(onlyText)text+=rawTextOf(element).slice(
0,20*NAME_LIMIT);for(const child of[...onlyText?[]:drawnChildren(element),...referredBy(element,"aria-owns")]){if(--naming.budget<0)break;if(child instanceof Text)
text+=child.data.slice(0,20*NAME_LIMIT);else if(isElementNode(child))text+=childText(child,naming)}return text+generatedText(element,"::after")}function childText(element,naming){
const tag=localNameOf(element);if(naming.seen.has(element)||WITHOUT_TEXT.has(tag))return"";if(tag==="br")return" ";const style=getComputedStyle(element);const display=style.
display;if(!naming.withHidden){if(display==="none"||attributeOf(element,"aria-hidden")==="true")return"";if(style.visibility!=="visible")return""}const role=roleOf(
element,tag);if(!naming.referred&&(KEEPS_ITS_TEXT.has(role)||role==="group"&&tag!=="details"))return" ";naming.seen.add(element);const given=embeddedValue(element,
role)??givenName(element,tag,naming);if(given!==null)return` ${given} `;const text=contentText(element,naming);const title=role&&!text.trim()&&attributeOf(element,
"title");if(title)return` ${title} `;return flowsInline(display)?text:` ${text} `}function embeddedValue(element,role){if(element instanceof HTMLSelectElement)return[
...element.selectedOptions].map(each=>each.label).join(" ");if(!/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(role))return null;if(isSecretField(element))
return"";if(element instanceof HTMLInputElement||element instanceof HTMLTextAreaElement)return element.value;return attributeOf(element,"aria-valuetext")??attributeOf(
element,"aria-valuenow")}function textOfSources(sources,naming,referred){const parts=sources.map(source=>{const inner={...naming,referred:referred||naming.referred,
withHidden:!isRendered(source)};if(naming.seen.has(source)&&!(referred&&source===naming.root))return"";naming.seen.add(source);const value=source===naming.root?
null:embeddedValue(source,roleOf(source));const text=value??givenName(source,localNameOf(source),inner)??contentText(source,inner);naming.budget=inner.budget;return text.
trim()||(attributeOf(source,"title")??"")});return parts.join(" ").trim()}function givenName(element,tag,naming){const sources=naming.referred?[]:referredBy(element,
"aria-labelledby");const aria=sources.length>0&&textOfSources(sources,naming,true)||attributeOf(element,"aria-label")?.trim();if(aria)return aria;if(/^(input|select|textarea|button|meter|progress|output)$|-/.
test(tag)){const{host}=treeRootOf(element);const labels=labelsFor(element).length===0&&tag==="input"&&host instanceof Element?labelsFor(host):labelsFor(element);
const labelled=textOfSources(labels,naming,false);if(labelled)return labelled}if(element instanceof HTMLInputElement)return inputCaption(element);if(tag==="img"||
tag==="area")return attributeOf(element,"alt")||null;if(tag==="option"||tag==="optgroup")return attributeOf(element,"label")||null;const captionTag=element instanceof
SVGElement?"title":CAPTION_TAGS.get(tag);if(!captionTag)return null;const caption=flatChildren(element).filter(isElementNode).find(child=>localNameOf(child)===captionTag);
if(!caption)return null;return(captionTag==="title"?rawTextOf(caption):textOfSources([caption],naming,false))||null}function inputCaption(input){const value=input.
getAttribute("value");if(input.type==="image")return input.alt||value||input.title||"Submit";if(input.type==="submit")return value??"Submit";if(input.type==="re\
set")return value??"Reset";return input.type==="button"?value:null}function namingOf(element,role,byContent=NAMED_BY_CONTENT.has(role)){const naming={root:element,
seen:new Set,budget:NODES_PER_NAME,referred:false,withHidden:false};naming.seen.add(element);const given=givenName(element,localNameOf(element),naming);let name=given?
collapse(given):"";if(!name&&byContent&&!(element instanceof HTMLInputElement)){name=collapse(contentText(element,naming));if(name)return{name:clip(name,NAME_LIMIT),
whole:naming.budget>=0&&name.length<=NAME_LIMIT}}for(const attribute of["title","placeholder","aria-placeholder"]){name||=collapse(attributeOf(element,attribute)??
"")}return{name:clip(name,NAME_LIMIT),whole:false}}function readingOf(element){const role=roleOf(element);const tag=localNameOf(element);const holdsValue=/^(textarea|select|html|body)$/.
test(tag)||/^(textbox|searchbox|iframe)$/.test(role);const{name}=namingOf(element,role,!holdsValue);return{role:role||"generic",name:NAMED_BY_CONTENT.has(role)?
name:clip(name,100)}}var labelOf=element=>({id:idOf(element),...readingOf(element)});var pageScroller=()=>builtIn(document,"scrollingElement")??builtIn(document,"documentElement");function bringIntoView(element,block){builtIn(element,"scrollInto\
View")({block,inline:block==="nearest"?"nearest":"center",behavior:"instant"})}function roomToScroll(element,dx,dy){const vertical=Math.abs(dy)>=Math.abs(dx);const range=vertical?
builtIn(element,"scrollHeight")-builtIn(element,"clientHeight"):builtIn(element,"scrollWidth")-builtIn(element,"clientWidth");if(range<1)return 0;const style=getComputedStyle(
element);const overflow=vertical?style.overflowY:style.overflowX;if(element===pageScroller()){const body=builtIn(document,"body");const inherited=overflow==="vi\
sible"&&body?getComputedStyle(body):style;if(/hidden|clip/.test(vertical?inherited.overflowY:inherited.overflowX))return 0}else if(!/auto|scroll/.test(overflow)){
return 0}const offset=builtIn(element,vertical?"scrollTop":"scrollLeft");const reversed=offset<0||(vertical?style.flexDirection==="column-reverse":style.direction===
"rtl");const position=reversed?range+offset:offset;return(vertical?dy:dx)>0?range-position:position}function mainScroller(dx,dy){const scrolls=element=>roomToScroll(
element,dx,dy)+roomToScroll(element,-dx,-dy)>=1;const page=pageScroller();if(!page||scrolls(page))return page;let[largest,largestArea]=[null,0];for(const element of flatDescendants(
document)){if(!(scrolls(element)||frameIdOf(element))||!isRendered(element))continue;const{width,height}=boxOf(element);if(width*height>largestArea)[largest,largestArea]=
[element,width*height]}return largest}function scrollFrom(from,dx,dy){if(!dx&&!dy){if(!from)return{dx:0,dy:0,atEnd:false};const before=boxOf(from);bringIntoView(
from,before.height>innerHeight?"start":"center");const after=boxOf(from);return{dx:Math.round(before.x-after.x),dy:Math.round(before.y-after.y),atEnd:false}}const page=pageScroller();
const asScroller=element=>flatParent(element)||!page?element:page;const nearest=flatClosest(from,each=>frameIdOf(each)||roomToScroll(asScroller(each),dx,dy)>=1);
const pane=from?nearest&&asScroller(nearest):mainScroller(dx,dy);if(!pane)return{dx:0,dy:0,atEnd:true};const frame=frameIdOf(pane);if(frame)return{dx:0,dy:0,atEnd:true,
frame};const[left,top2]=[builtIn(pane,"scrollLeft"),builtIn(pane,"scrollTop")];builtIn(pane,"scrollBy")({left:dx,top:dy,behavior:"instant"});return{dx:Math.round(
builtIn(pane,"scrollLeft")-left),dy:Math.round(builtIn(pane,"scrollTop")-top2),atEnd:roomToScroll(pane,dx,dy)<1}}var LEAST_SHARE=.2;function*panesAround(element){let escapes=getComputedStyle(element).position;for(let each=flatParent(element);each&&escapes!=="fixed";each=flatParent(
each)){const{overflow,position,display}=getComputedStyle(each);if(matchesSelector(each,"html,body")||escapes==="absolute"&&position==="static")continue;if(overflow!==
"visible"&&!flowsInline(display))yield each;escapes=position}}function withinPanes(element,{left,top:top2,right,bottom}){let shown={left,top:top2,right,bottom};
for(const pane of panesAround(element))shown&&=overlapOf(shown,boxOf(pane));return shown}var hiddenHeight=element=>/auto|scroll/.test(getComputedStyle(element).
overflowY)?builtIn(element,"scrollHeight")-builtIn(element,"clientHeight"):0;function boundsOf(element){if(!isShown(element))return null;bringIntoView(element,"\
nearest");const box=boxOf(element);const shown=withinPanes(element,box);return shown&&{shown,height:box.height+hiddenHeight(element)}}function boundsThroughFrame(owner,inner){
const box=boxOf(owner);const style=getComputedStyle(owner);const x=box.left+owner.clientLeft+parseFloat(style.paddingLeft);const y=box.top+owner.clientTop+parseFloat(
style.paddingTop);const shown=overlapOf({left:inner.left+x,top:inner.top+y,right:inner.right+x,bottom:inner.bottom+y},box);return shown&&withinPanes(owner,shown)}
function listPanes({viewportArea}){const page=builtIn(document,"scrollingElement");const isLarge=each=>builtIn(each,"clientWidth")*builtIn(each,"clientHeight")>=
LEAST_SHARE*viewportArea;const hidden=each=>{const beyond=builtIn(each,"scrollHeight")-builtIn(each,"clientHeight");if(each===page)return window===top?0:beyond;
return beyond>4&&isShown(each)?hiddenHeight(each):0};const panes=[...flatDescendants(document)].filter(each=>isLarge(each)&&hidden(each)>4);return panes.slice(0,
3).map(pane=>({pane:labelOf(pane),hidden:hidden(pane)}))}var LEVELS_UP=3;var isSliver=element=>Math.min(boxOf(element).width,boxOf(element).height)<=4;var showsTextCursor=element=>getComputedStyle(element).cursor==="t\
ext";function drawnEditorOf(field){const hasContext=Boolean(builtIn(field,"editContext"));if(!hasContext&&localNameOf(field)!=="textarea")return null;if(attributeOf(
field,"aria-multiline")==="false"||attributeOf(field,"aria-hidden")==="true")return null;if(!isRendered(field)||!hasContext&&isShown(field)&&!isSliver(field))return null;
let levels=0;const box=flatClosest(flatParent(field),each=>++levels>LEVELS_UP||!isSliver(each)&&isShown(each));if(!box||levels>LEVELS_UP||localNameOf(box)==="bo\
dy")return null;for(const inner of flatDescendants(box))if(inner!==field&&showsTextCursor(inner)&&hasArea(boxOf(inner)))return box;return null}function drawnEditors(){
const fields=rootsMet().flatMap(root=>[...builtIn(root,"querySelectorAll")("textarea,[role=textbox]")]);return new Map(fields.flatMap(field=>[drawnEditorOf(field)].
flatMap(box=>box?[[box,field]]:[])))}function editsCodeInPlace(element){if(!isEditingHost(element))return false;const{fontFamily,whiteSpaceCollapse}=getComputedStyle(
element);return/mono|courier|consol|menlo/i.test(fontFamily)&&whiteSpaceCollapse!=="collapse"}var isCodeEditor=element=>editsCodeInPlace(element)||drawnEditorOf(
element)!==null;var plain=text=>text.replaceAll("\xA0"," ").replace(/[\u200b\u200c]/g,"");function drawnLines(box){const lines=[];const walker=builtIn(document,
"createTreeWalker")(box,NodeFilter.SHOW_TEXT);while(walker.nextNode()){const holder=walker.currentNode.parentElement;if(localNameOf(holder)==="textarea"||!showsTextCursor(
holder)||!isRendered(holder))continue;const[{top:top2,height}=new DOMRect]=builtIn(holder,"getClientRects")();const line=lines.findLast(each=>Math.abs(each.top-
top2)<height/2)??lines[lines.push({top:top2,height,text:""})-1];line.height=parseFloat(getComputedStyle(holder).lineHeight)||height;line.text+=plain(rawTextOf(walker.
currentNode))}lines.sort((a,b)=>a.top-b.top);const breaksBefore=at=>at?Math.min(Math.max(Math.round((lines[at].top-lines[at-1].top)/lines[at].height),1),50):0;const last=lines.
at(-1);const isPartial=last!==void 0&&last.top+2*last.height-lines[0].top>boxOf(box).height&&lines.length>3;return{text:lines.map((line,at)=>"\n".repeat(breaksBefore(
at))+line.text).join(""),isPartial}}function shownCode(editor){const box=drawnEditorOf(editor);if(box)return drawnLines(box);const children=[...builtIn(editor,"\
children")];if(children.length===0||children.some(child=>getComputedStyle(child).display.startsWith("inline"))){return{text:builtIn(editor,"innerText").replace(
/\n$/,""),isPartial:false}}const lines=children.filter(child=>child.hasChildNodes()&&builtIn(child,"isContentEditable"));const written2=line=>[...line.childNodes].
filter(node=>!(node instanceof HTMLElement)||node.isContentEditable).map(rawTextOf).join("");return{text:lines.map(written2).join("\n"),isPartial:lines.length<children.
length}}var VALUE_LIMIT=1e5;var RANGE_ROLES=setOfWords("meter progressbar scrollbar slider spinbutton");var ARIA_FLAGS=["selected","readonly","required","invalid","curr\
ent","modal"];var TYPES_TOLD_BY_ROLE=setOfWords("text button checkbox file image number radio range reset search submit");var STYLING_CLASS=/^(fa[srlb]?|fa-(fw|lg|\dx)|glyphicon|icon|ion|btn(-(default|primary|xs|sm|lg|flat|block))?|form-control|pull-\w+|(col|text|bg|[mp][trblxy]?|[wh])-.*|ui-(icon|corner|widget|state).*|ui-icon|.*[:[].*|(css|sc|jsx)-.*)$/;
function isDisabled(element){return matchesSelector(element,":disabled, [aria-disabled=true], [aria-disabled=true] *")}var isToggleInput=element=>element instanceof
HTMLInputElement&&(element.type==="checkbox"||element.type==="radio");function statesOf(element,role,usable){const states=new Set;const note=(state,holds)=>holds&&
states.add(state);if(isToggleInput(element)){note(element.indeterminate?"mixed":"checked",element.indeterminate||element.checked)}else if(element instanceof HTMLOptionElement){
note("selected",element.selected)}else if(role==="button"&&localNameOf(element)==="summary"){states.add(element.matches("[open] > *")?"expanded":"collapsed")}else if(role===
"heading"){states.add(`level=${Number(attributeOf(element,"aria-level"))||Number(localNameOf(element)[1])||2}`)}else if(element instanceof HTMLDialogElement){note(
"modal",element.matches(":modal"))}if(attributeNamesOf(element).some(name=>name.startsWith("aria-"))){const checked=isToggleInput(element)?null:attributeOf(element,
"aria-checked");const pressed=attributeOf(element,"aria-pressed");const expanded=attributeOf(element,"aria-expanded");note("checked",checked==="true");note("pre\
ssed",pressed==="true");note("mixed",checked==="mixed"||pressed==="mixed");note("expanded",expanded==="true");note("collapsed",expanded==="false");note("multipl\
e",attributeOf(element,"aria-multiselectable")==="true");for(const flag of ARIA_FLAGS)note(flag,(attributeOf(element,`aria-${flag}`)||"false")!=="false")}if(!usable)
return[...states];note("disabled",isDisabled(element));note("partial",role==="textbox"&&isCodeEditor(element)&&shownCode(element).isPartial);note("draggable",attributeOf(
element,"draggable")==="true");if(/^(input|select|textarea)$/.test(localNameOf(element))){for(const flag of["readonly","required","multiple"])note(flag,element.
hasAttribute(flag));note("multiline",element instanceof HTMLTextAreaElement);note("invalid",element.matches(":user-invalid"));if(element instanceof HTMLInputElement)
note(`type=${element.type}`,!TYPES_TOLD_BY_ROLE.has(element.type))}return[...states]}function shownValueOf(element,role){if(element instanceof HTMLSelectElement)
return[...element.selectedOptions].map(each=>each.label).join(", ");if(role==="textbox"&&isCodeEditor(element))return clip(shownCode(element).text,VALUE_LIMIT);
if(element instanceof HTMLTextAreaElement)return clip(element.value,VALUE_LIMIT);if(element instanceof HTMLInputElement){if(element.type==="file")return[...element.
files??[]].map(file=>file.name).join(", ");return/^(checkbox|radio|button|submit|reset|image)$/.test(element.type)?"":clip(element.value,VALUE_LIMIT)}if(RANGE_ROLES.
has(role)){const native=element instanceof HTMLProgressElement||element instanceof HTMLMeterElement;const written2=attributeOf(element,"aria-valuetext")??attributeOf(
element,"aria-valuenow");return written2??(native&&element.hasAttribute("value")?String(element.value):"")}if(!/^(textbox|searchbox|combobox)$/.test(role)||!isEditingHost(
element))return"";return clip(builtIn(element,"innerText").replace(/\n$/,""),VALUE_LIMIT)}function markupHint(element){const id=attributeOf(element,"id")??"";const classes=wordsIn(
attributeOf(element,"class")).filter(word=>!STYLING_CLASS.test(word));const source=attributeOf(element,localNameOf(element)==="use"?"href":"src")??"";const file=source.
startsWith("data:")?"":source.replace(/\?.*/,"").replace(/.*[/#]/,"");const written2=["title","name","data-testid","data-icon"].map(name=>attributeOf(element,name));
return written2.find(Boolean)||(/\d{3}|:/.test(id)?"":id)||classes.slice(0,3).join(" ")||file}function nearbyLabel(field){let steps=0;let text="";flatClosest(field,
each=>{let before=builtIn(each,"previousSibling");while(before&&(before instanceof Comment||before instanceof Text&&!before.data.trim())){before=before.previousSibling}
if(before instanceof Text)text=before.data;else if(before instanceof Element&&before.matches("label,span,b,strong,th,td,dt")){if(!before.querySelector("input,se\
lect,textarea,button")&&before.checkVisibility())text=rawTextOf(before)}return text||before||++steps>2});return text.length<200?collapse(text):""}function hintFor(element){
const isField=/^(input|select|textarea)$/.test(localNameOf(element));const nearby=isField&&!isToggleInput(element)&&nearbyLabel(element);if(nearby)return clip(nearby,
40);const parts=[markupHint(element)];let looked=0;for(const inner of isField?[]:flatDescendants(element)){const hint=inner instanceof SVGGeometryElement?"":markupHint(
inner);if(hint)parts.push(hint);if(hint||++looked>3)break}if(element instanceof HTMLElement)parts.push(builtIn(element,"style").backgroundColor.replace(/^(initial|inherit|transparent)$/,
""));if(element instanceof SVGGeometryElement)parts.push(element.localName,attributeOf(element,"fill")??"");return clip(collapse([...new Set(parts)].join(" ")),
50)}var MATCH_LIMIT=200;var HAS_TEXT=/:has-text\(\s*(["'])((?:\\.|(?!\1)[^\\])*)\1\s*\)/g;var JOINED=/^(?:(?:(?![\u0e00-\u1cff\u2e80-\uffff])\p{L}){2}|\p{N}{2})$/u;
var UNREAD_TAGS=setOfWords("script style noscript template title desc textarea select iframe canvas video audio");var isDataCell=(element,display)=>(display==="\
table-cell"||attributeOf(element,"role")!==null)&&CELL_ROLES.has(roleOf(element))&&!builtIn(element,"querySelector")("table");function readText(top2,tidy,separator){
const parts=[];const spans=[];let length=0;let last="\n";let cell=null;const add=text=>{if(cell)text=text.replace(/\s*[\n\t]\s*/g," ");if(/\s/.test(last)&&text[0]===
" "&&text[1]!==" ")text=text.slice(1);if(!text||text==="\n"&&last==="\n")return;parts.push(text);length+=text.length;last=text[text.length-1]};const levelFor=(element,style,gap)=>{
const children=style.contentVisibility==="hidden"?[]:drawnChildren(element).reverse();return{element,style,gap,children,start:length}};const stack=[levelFor(top2,
getComputedStyle(top2),"")];while(stack.length>0){const level=stack[stack.length-1];const child=level.children.pop();if(!child){spans.push({element:level.element,
start:level.start,end:length});if(level.element===cell)cell=null;add(level.gap);stack.pop()}else if(child instanceof Text){if(level.style.visibility==="visible")
add(tidy(child.data,level.style))}else if(isElementNode(child)&&!UNREAD_TAGS.has(localNameOf(child))){const style=getComputedStyle(child);const display=localNameOf(
child)==="br"?"block":style.display;if(display==="none")continue;const opensCell=!cell&&isDataCell(child,display);if(opensCell)cell=child;const gap=opensCell?separator(
"table-cell"):flowsInline(display)?"":separator(display);if(gap!=="	")add(gap);stack.push(levelFor(child,style,gap));if(child instanceof HTMLInputElement&&/^(button|submit|reset)$/.
test(child.type))add(tidy(child.value,style))}}return{text:parts.join(""),spans}}function renderedText(element){const{text}=readText(element,(data,style)=>style.
whiteSpaceCollapse==="collapse"?data.replace(/\s+/g," "):data,display=>display==="table-cell"?"	":display.startsWith("inline")?" ":"\n");return text.split("\n").
map(line=>line.trimEnd()).join("\n").trim()}function pageText({main}){const top2=builtIn(document,"documentElement");if(!top2)return"";for(const selector of main?
["article","main,[role=main]"]:[]){const found=matchesOfCss(selector).filter(isRendered);const text=found.length===1&&renderedText(found[0]);if(text)return text}
return renderedText(top2)}function pathTo(element){const steps=[];for(let each=element;each;each=builtIn(each,"parentElement")){let nth=1;for(let before=each;before=
builtIn(before,"previousElementSibling");)nth++;steps.unshift(`:nth-child(${nth})`)}return`:not(* > *)${steps.join(">")}`}function matchesWithText(selector){const{
text,spans}=readText(builtIn(document,"documentElement"),folded,()=>" ");return rootsMet().flatMap(root=>{const plain2=selector.replace(HAS_TEXT,(_,__,written2)=>{
const wanted=folded(written2.replace(/\\(.)/g,"$1")).trim();const holders=spans.filter(({element,start,end})=>text.slice(start,end).includes(wanted)&&treeRootOf(
element)===root);return`:is(${holders.map(({element})=>pathTo(element)).join()})`});return[...builtIn(root,"querySelectorAll")(plain2)]})}function matchesOfCss(selector){
if(selector.search(HAS_TEXT)>=0)return matchesWithText(selector);new DocumentFragment().querySelector(selector);const all=[...flatDescendants(document)];const matches=new Set(
all.filter(element=>matchesSelector(element,selector)));for(const root of rootsMet())for(const each of builtIn(root,"querySelectorAll")(selector))matches.add(each);
return[...matches]}function matchesOfXpath(path){const result=builtIn(document,"evaluate")(path,document,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);const nodes=Array.
from({length:result.snapshotLength},(_,index)=>result.snapshotItem(index));return[...new Set(nodes.flatMap(node=>node&&isElementNode(node)?node:node?.parentElement??
[]))]}var folded=text=>text.replace(/[\ue000-\uf8ff\u200b\u00ad]/g,"").replace(/\s+/g," ").toLowerCase();function smallestShowing(wanted,tidy,gap,wholeWords){const top2=builtIn(
document,"documentElement");if(!top2||!wanted)return[[],[]];const{text,spans}=readText(top2,tidy,()=>gap);const starts=[];for(let at=text.indexOf(wanted);at>=0;at=
text.indexOf(wanted,at+wanted.length))starts.push(at);const exact=[];const partial=[];const waiting=[];let next=0;for(const{element,start,end}of spans){while(next<
starts.length&&starts[next]+wanted.length<=end)waiting.push(starts[next++]);const held=[];while(waiting.length>0&&waiting[waiting.length-1]>=start)held.push(waiting.
pop());const cutsWord=at=>at>start&&at<end&&JOINED.test(text.slice(at-1,at+1));if(!held.some(at=>!wholeWords||!(cutsWord(at)||cutsWord(at+wanted.length))))continue;
const whole=end-start<=wanted.length+2&&text.slice(start,end).trim()===wanted;(whole?exact:partial).push(element)}return[exact,partial]}function queryElements({
css,xpath,text,containing,wholeWords}){let found;try{if(typeof css==="string")found=matchesOfCss(css);else if(typeof xpath==="string")found=matchesOfXpath(xpath)}catch{
return null}found??=smallestShowing(folded(text??"").trim(),folded," ",wholeWords).find(group=>group.length>0)??[];const narrowing=folded(containing??"").trim();
const matches=[];for(const element of found){if(narrowing&&!folded(collapse(renderedText(element))).includes(narrowing))continue;const visible=isShown(element)||
isToggleInput(element)&&labelsFor(element).some(isShown);if(matches.push({...labelOf(element),visible})===MATCH_LIMIT)break}return matches}var FIELDS="input,textarea,[contenteditable]";var fieldValue=element=>element instanceof HTMLInputElement||element instanceof HTMLTextAreaElement||element instanceof
HTMLSelectElement?element.value:null;var fallbackText=element=>attributeOf(element,element instanceof HTMLImageElement&&element.naturalWidth===0?"alt":"placehol\
der")??"";function selectDeep(top2,selector){new DocumentFragment().querySelector(selector);const direct=builtIn(top2,"querySelectorAll")(selector);return[...new Set(
[...[...flatDescendants(top2)].filter(each=>matchesSelector(each,selector)),...direct])]}var BLANKED={filter:"contrast(0)",backgroundColor:"gray",color:"transparent",textShadow:"none"};var covers=[];var withoutSpacing=text=>text.replace(/[\s-]/g,"");
function showsSecret(element,values){const holdsValue=text=>values.some(value=>withoutSpacing(text).includes(value));if(holdsValue(fallbackText(element)))return true;
if(element instanceof HTMLSelectElement)return holdsValue(rawTextOf(element)??"");if(element instanceof HTMLInputElement||element instanceof HTMLTextAreaElement){
return element.value!==""&&(isSecretField(element)||holdsValue(element.value))}return attributeOf(element,"contenteditable")!==null&&isEditingHost(element)&&isSecretField(
element)}async function coverSecrets({on,values=[]}){for(const cover of covers)cover.cancel();covers=[];if(!on)return null;const wanted=values.map(withoutSpacing).
filter(Boolean);const secret=[...flatDescendants(document)].filter(element=>showsSecret(element,wanted));for(const value of wanted)secret.push(...smallestShowing(
value,withoutSpacing,"").flat());covers=[...new Set(secret)].map(element=>builtIn(element,"animate")([BLANKED,BLANKED],{duration:6e4}));return null}var DOTS="\u2022\u2022\u2022";function markupOf({id}){const top2=id?elementWithId(id):builtIn(document,"documentElement");if(!top2)return"";const copy=new DOMParser().
parseFromString("","text/html").importNode(top2,true);const fields=root=>[root,...builtIn(root,"querySelectorAll")(FIELDS)];const copies=fields(copy);fields(top2).
forEach((field,nth)=>{if(!isSecretField(field))return;if(attributeOf(field,"value"))copies[nth].setAttribute("value",DOTS);if(rawTextOf(field))copies[nth].textContent=
DOTS});return builtIn(copy,"outerHTML")}function reading(element,attribute){if(!element)return null;if(isSecretField(element)&&(!attribute||attribute.toLowerCase()===
"value"))return DOTS;if(attribute)return attributeOf(element,attribute);return fieldValue(element)??(renderedText(element)||(rawTextOf(element)??"").trim())}function extractRows({
selector,fields,shown}){try{for(const field of fields)if(field.selector)new DocumentFragment().querySelector(field.selector);const rows=selectDeep(document,selector).
filter(row=>!shown||isShown(row));return rows.map(row=>[idOf(row),fields.map(field=>reading(field.selector?selectDeep(row,field.selector)[0]:row,field.attribute))])}catch{
return null}}var DIALOGS="dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],:popover-open";var CONTROLS="button,a,[role=button],input[type=button],[class*=clos\
e i]";var CLOSERS=[/^([×✕✖✗╳x]|(close|dismiss)( (this|the))?( (dialog|modal|popup|window|banner|overlay|notice|notification|message))?|schließen|fermer|cerrar|chiudi|fechar|sluiten|закрыть|关闭|閉じる|닫기)$/,
/^((reject|decline)( all)?( cookies)?|no,? thank(s| you)|not now|maybe later|skip|cancel|got it)$/];function closerOf(overlay){const controls=selectDeep(overlay,
CONTROLS).filter(each=>isShown(each));const caption=each=>labelOf(each).name.trim().toLowerCase().replace(/[.!]$/,"");const isIcon=each=>!/\p{L}/u.test(caption(
each))&&/(^|[\s_-])close($|[\s_-])/i.test(attributeOf(each,"class")??"");return CLOSERS.map(words=>controls.find(each=>words.test(caption(each)))).find(Boolean)??
controls.find(isIcon)}function listOverlays(){const all=[...flatDescendants(document)];const dialogs=all.filter(each=>matchesSelector(each,DIALOGS)&&isShown(each));
const floating=all.filter(each=>localNameOf(each)!=="body"&&getComputedStyle(each).position==="fixed"&&!dialogs.includes(each)&&isShown(each)&&closerOf(each));const holdsFocus=each=>Number(
flatContains(each,deepestFocus()));return[...floating,...dialogs.sort((a,b)=>holdsFocus(a)-holdsFocus(b))].map(overlay=>{const closer=closerOf(overlay);return{overlay:labelOf(
overlay),closer:closer?labelOf(closer):null}})}var MOST_FETCHED=48<<20;var written=(map,keepsTextOf)=>JSON.stringify(map,function(key,value){return key==="sourcesContent"&&Array.isArray(value)?value.map((text,at)=>keepsTextOf(
String(this.sources[at]))?text:null):value});async function fetchSourceMap({url,mostBytes,timeoutMs}){let fetched=0;const bounded=new TransformStream({transform:(chunk,out)=>(fetched+=
chunk.length)>MOST_FETCHED?out.error():out.enqueue(chunk)});try{const response=await fetch(url,{signal:AbortSignal.timeout(timeoutMs)});const map=await new Response(
response.body?.pipeThrough(bounded)).json();const fuller=written(map,source=>!source.includes("node_modules/"));const json=fuller.length<=mostBytes?fuller:written(
map,()=>false);return json.length<=mostBytes?json:null}catch{return null}}function useStorage({store,origin:origin2,set=[],remove}){if(origin2!==location.origin)throw new Error("The page is no longer on that origin");const storage=window[store];
for(const[key,value]of set)storage.setItem(key,value);if(remove!==void 0)storage.removeItem(remove);return Array.from({length:storage.length},(_,nth)=>storage.key(
nth)??"").sort().map(key=>[key,storage.getItem(key)??""])}var pause=ms=>new Promise(resolve=>setTimeout(resolve,ms));var nextFrame=()=>Promise.race([new Promise(requestAnimationFrame),pause(100)]);var taskChannel;var taskWaiters=[];
function nextTask(){if(!taskChannel){taskChannel=new MessageChannel;taskChannel.port1.onmessage=()=>taskWaiters.shift()?.(null)}taskChannel.port2.postMessage(0);
return new Promise(resolve=>taskWaiters.push(resolve))}function orderHook(order){let answer=null;const hear2=event=>void(answer=String(event.detail));addEventListener(
"tabwarden:answer",hear2,true);dispatchEvent(new CustomEvent("tabwarden:order",{detail:order}));removeEventListener("tabwarden:answer",hear2,true);return answer}
function askHook(order){const answer=Number(orderHook(order)??NaN);if(Number.isNaN(answer))return null;return{pending:(answer&1)!==0,ticking:(answer&2)!==0,framing:(answer&
4)!==0,hasSocket:(answer&8)!==0}}var askCopied=()=>orderHook("copied")||null;function askSends(){const lines=(orderHook("sends")??"").matchAll(/^(input|unknown|timer|slow-timer) (\w+) (.*)$/gm);
return[...lines].slice(0,200).map(([,trigger,method,written2])=>{const base=Reflect.get(Document.prototype,"baseURI",document);return{trigger,method,url:URL.canParse(
written2,base)?new URL(written2,base).href:written2}})}var FACT_LENGTH=160;var FACT_UNREAD=new Set(["script","style","template","noscript","select","textarea","datalist"]);var factClip=(text,length=FACT_LENGTH)=>(text??
"").slice(0,length*20).replace(/\s+/g," ").trim().slice(0,length);var factSteady=(text,length)=>factClip(text.replace(/[!-~]+|\p{Nd}+/gu,run=>/\p{Nd}/u.test(run)?
"":run),length);var factList=texts=>[...new Set(texts.map(text=>factClip(text)).filter(Boolean))];var factAttributes=(element,names)=>factList(names.map(name=>attributeOf(
element,name))).join(" ");var factIsShown=element=>builtIn(element,"checkVisibility")({visibilityProperty:true});function factText(node){let text="";const stack=[
node];for(let budget=80;budget>0&&text.length<FACT_LENGTH;budget--){const next=stack.pop();if(next===void 0)break;if(typeof next==="string")text+=next;else if(nodeTypeOf(
next)===3)text+=(next.nodeValue??"").slice(0,2e3).replace(/\s+/g," ");else if(isElementNode(next)&&!FACT_UNREAD.has(localNameOf(next))){const children=flatChildren(
next).slice(0,budget);const isLetter=children.length===1&&children[0]?.nodeValue?.length===1;const gap=isLetter||/^(b|i|u|em|strong|mark|wbr)$/.test(localNameOf(
next))?"":" ";text+=gap+(attributeOf(next,"alt")??"");stack.push(gap,...children.reverse())}}return factClip(text)}function factAriaNames(element){const ids=attributeOf(
element,"aria-labelledby")?.split(/\s+/,4)??[];const sources=ids.map(id=>builtIn(treeRootOf(element),"getElementById")?.(id));const labelledBy=sources.map(source=>source?
factText(source):"").join(" ");return[attributeOf(element,"aria-label"),labelledBy,attributeOf(element,"title")]}function factCaptions(element){const text=factText(
element);const inner=text?null:builtIn(element,"querySelector")("[aria-label], [title]");const value=element instanceof HTMLInputElement?element.value:"";return factList(
[text,value,...factAriaNames(element),...inner?factAriaNames(inner):[]])}function factHints(element){const classes=factClip(attributeOf(element,"class"),200).split(
" ").filter(name=>!/hover|focus|active|touched|dirty|pristine|valid|ripple|anim/i.test(name));const named=factAttributes(element,["name","id","data-testid","dat\
a-test","data-action","data-stripe","data-fieldtype"]);return factClip(`${named} ${classes.join(" ")}`,240)}function factBefore(element,read){let level=element;
for(let depth=0;level&&depth<4;depth++,level=flatParent(level)){let node=builtIn(level,"previousSibling");for(let steps=0;node&&steps<6;steps++,node=builtIn(node,
"previousSibling")){const text=read(node);if(text!=="")return text??""}}return""}var CONTROLS2="a[href],button,input[type=button],input[type=submit],[role=button],[role=link],[tabindex],[aria-current]";var MOST_CONTROLS=300;var isTable=element=>matchesSelector(
element,"table,[role]")&&/^(table|grid|treegrid)$/.test(roleOf(element));var numberIn=(element,name)=>Math.min(1e9,Math.max(0,Math.trunc(Number(attributeOf(element,
name)))||0));function partsOf(top2,test){const found=[];const stack=flatChildren(top2).reverse();for(let node;node=stack.pop();){if(!isElementNode(node)||attributeOf(
node,"aria-hidden")==="true")continue;const isPart=test(roleOf(node));if(isPart&&isRendered(node))found.push(node);if(isPart||isTable(node)&&!matchesSelector(top2,
"[role*=grid]"))continue;for(const child of flatChildren(node).reverse())stack.push(child)}return found}var rowsOf=table=>partsOf(table,role=>role==="row");var cellsOf=row=>partsOf(
row,role=>CELL_ROLES.has(role));function isHeaderRow(row){if(matchesSelector(row,"thead > *"))return true;const cells=cellsOf(row);const isHeader=cell=>roleOf(cell)===
"columnheader"||matchesSelector(cell,"th:not([scope^=row])");return cells.some(cell=>roleOf(cell)==="columnheader")&&cells.every(cell=>isHeader(cell)||!renderedText(
cell))}var isOnlyHeaders=table=>rowsOf(table).every(isHeaderRow);function headTableOf(table){if(rowsOf(table).slice(0,1).some(isHeaderRow))return null;for(let around2=flatParent(
table),depth=0;around2&&depth<3;around2=flatParent(around2),depth++){const tables=selectDeep(around2,"table");const before=tables[tables.indexOf(table)-1];if(before)
return isOnlyHeaders(before)?before:null}return null}function listTables(near){const all=[...flatDescendants(document)].filter(each=>isTable(each)&&isRendered(each));
const heads=new Set(all.map(headTableOf));const tables=all.filter(table=>!heads.has(table));const around2=near&&tables.findLast(table=>flatContains(table,near)||
flatContains(headTableOf(table)??table,near));const wanted=around2?[around2]:tables.filter(table=>!near||flatContains(near,table));const isOutermost=table=>!wanted.
some(other=>other!==table&&flatContains(other,table));return wanted.filter(isOutermost).map(labelOf)}function textOfCell(cell,isHeader){const inner=builtIn(cell,
"firstElementChild")?[...flatDescendants(cell)]:[];if(inner.some(each=>matchesSelector(each,"input,textarea,[contenteditable]")&&isSecretField(each)))return"\u2022\u2022\u2022";
const text=renderedText(cell).replace(/[\ue000-\uf8ff\u200b]/g,"").trim();if(text)return text;if(isHeader)return attributeOf(cell,"aria-label")??"";for(const each of inner.
filter(isRendered)){if(isToggleInput(each))return String(each.checked);const value=attributeOf(each,"aria-checked")??shownValueOf(each,roleOf(each));if(value)return value}
const picture=inner.find(each=>roleOf(each)==="img"&&isRendered(each));return picture?labelOf(picture).name:""}function readRows(table,scrolled){const head=headTableOf(
table);return[...head?rowsOf(head):[],...rowsOf(table)].map(row=>{const isHeader=isHeaderRow(row);const cells=cellsOf(row).map(cell=>({column:numberIn(cell,"ari\
a-colindex"),across:numberIn(cell,"colspan")||numberIn(cell,"aria-colspan"),down:numberIn(cell,"rowspan")||numberIn(cell,"aria-rowspan"),text:textOfCell(cell,isHeader)}));
return{id:idOf(row),index:numberIn(row,"aria-rowindex"),top:boxOf(row).top+scrolled,isHeader,cells}})}function controlsAround(table){const rows=new Set(rowsOf(table).
filter(row=>!matchesSelector(row,"tfoot > *")));const others=[...flatDescendants(document)].filter(each=>isTable(each)&&isRendered(each)&&!flatContains(table,each)&&
!flatContains(each,table));const head=headTableOf(table);const distances=new Map;let around2=table;for(let distance=0;around2&&distances.size<MOST_CONTROLS;around2=
flatParent(around2),distance++){const top2=around2;const rivals=others.filter(other=>other!==head&&flatContains(top2,other));const follows=(a,b)=>Boolean(b.compareDocumentPosition(
a)&Node.DOCUMENT_POSITION_FOLLOWING);const isOwn=control=>rivals.length===0||follows(control,table)&&!rivals.some(rival=>follows(rival,table)&&follows(control,rival));
for(const control of selectDeep(top2,CONTROLS2)){let holder=control;while(holder&&!rows.has(holder))holder=flatParent(holder);const isLeaf=!flatContains(control,
table)&&isRendered(control);if(!holder&&isLeaf&&!distances.has(control)&&isOwn(control))distances.set(control,distance)}}return[...distances].slice(0,MOST_CONTROLS).
map(([control,distance])=>({label:labelOf(control),captions:factCaptions(control),distance,isNext:matchesSelector(control,"[rel~=next]"),isCurrent:(attributeOf(
control,"aria-current")??"false")!=="false",isDisabled:isDisabled(control)}))}var MOST_PROBED=200;var DRAWING_MS=1e3;var SIDEWAYS_SHARE=.6;var sweeps=new WeakMap;var dataRowsOf=table=>rowsOf(table).filter(row=>!isHeaderRow(row));function findPanes(table){
const rows=dataRowsOf(table);const page=builtIn(document,"scrollingElement");const scrolls=(axis,size)=>each=>each!==page&&builtIn(each,`scroll${size}`)>builtIn(
each,`client${size}`)+1&&/auto|scroll/.test(getComputedStyle(each)[`overflow${axis}`]);const paneOf=test=>rows.slice(0,MOST_PROBED).map(row=>flatClosest(row,test)).
find(Boolean)??null;const boxes=rows.map(boxOf);const drawn2=boxes.reduce((sum,box)=>sum+box.height,0);const lacksRows=numberIn(table,"aria-rowcount")>rowsOf(table).
length||drawn2<boxOf(table).height/2;const isNumbered=rows.slice(0,1).flatMap(cellsOf).some(cell=>numberIn(cell,"aria-colindex"));const down=paneOf(scrolls("Y",
"Height"))??(lacksRows?page:null);const across=isNumbered?paneOf(scrolls("X","Width")):null;return{down,across,top:down?.scrollTop??0,left:across?.scrollLeft??0}}
var viewOf=pane=>pane===builtIn(document,"scrollingElement")?new DOMRect(0,0,innerWidth,innerHeight):boxOf(pane);function lastDrawn(table,pane){const view=viewOf(
pane);const boxes=dataRowsOf(table).filter(row=>flatContains(pane,row)).map(boxOf).filter(box=>box.bottom>view.top);let last;for(const box of boxes.sort((a,b)=>a.
top-b.top)){if(box.top>Math.max(view.bottom,last?last.bottom+last.height:0))break;last=box}return last}async function awaitDrawing(table,pane){const until=performance.
now()+DRAWING_MS;for(let before;performance.now()<until;){await nextFrame();await nextTask();const text=rawTextOf(table);const last=pane&&lastDrawn(table,pane);
const isAtEnd=pane&&pane.scrollTop+pane.clientHeight>=pane.scrollHeight-1;const fillsView=!pane||last&&(isAtEnd||last.bottom+2*last.height>=Math.min(viewOf(pane).
bottom,boxOf(table).bottom));if(text===before&&(fillsView||boxOf(table).top>innerHeight))return;before=text}}async function viewTable(table,move){if(move==="sta\
rt"||!sweeps.has(table))sweeps.set(table,findPanes(table));const{down,across,top:top2,left}=sweeps.get(table);const place=()=>`${down?.scrollTop} ${across?.scrollLeft}`;
const before=place();const behavior="instant";if(move==="start"||move==="top"){const isAbove=down&&!flatContains(table,down);down?.scrollBy({top:isAbove?boxOf(table).
top-viewOf(down).top:-down.scrollTop,behavior})}if(move==="start")across?.scrollTo({left:0,behavior});if(move==="across"&&across){const way=getComputedStyle(across).
direction==="rtl"?-1:1;across.scrollBy({left:way*SIDEWAYS_SHARE*across.clientWidth,behavior})}if(move==="down"&&down&&(flatContains(table,down)||boxOf(table).bottom>
viewOf(down).bottom+1)){const distance=(lastDrawn(table,down)?.top??0)-viewOf(down).top;down.scrollBy({top:Math.max(distance,down.clientHeight/2),behavior})}if(move===
"back"){down?.scrollTo({top:top2,behavior});across?.scrollTo({left,behavior})}const moved=place()!==before;if(moved)await awaitDrawing(table,down);const scrolled=down?
down.scrollTop-viewOf(down).top:0;return{rows:readRows(table,scrolled),rowCount:numberIn(table,"aria-rowcount"),scrolls:Boolean(down??across),moved}}function describeToolForm({name}){const all=[...flatDescendants(document)];const forms=all.filter(each=>each instanceof HTMLFormElement&&attributeOf(each,"tooln\
ame")===name);const controls=all.filter(each=>matchesSelector(each,"input,button,select,textarea")&&forms.includes(each.form));const submits=each=>each.type==="\
submit"||each.type==="image";return{root:labelOf(builtIn(document,"documentElement")),buttons:forms.map(form=>labelOf(controls.find(each=>submits(each)&&each.form===
form)??form)),fields:controls.filter(each=>!submits(each)).map(each=>[attributeOf(each,"name")??"",labelOf(each)])}}var IMAGES_MS=3e3;var MOST_SCREENS=40;var HELD_BACK="img:not([src]),[data-src],[data-srcset],[data-bg],[data-original],[data-lazy]";var nextPaint=()=>new Promise(
done=>requestAnimationFrame(()=>requestAnimationFrame(()=>setTimeout(done))));var withSelf=scope=>[...scope instanceof Element?[scope]:[],...flatDescendants(scope)];
var isAwaited=element=>element instanceof HTMLImageElement&&!element.complete&&isRendered(element);var awaitedImages=scope=>withSelf(scope).filter(isAwaited).filter(
image=>withinPanes(image,grown(boxOf(image))));var grown=({x,y,width,height})=>new DOMRect(x,y,width||1,height||1);var arrivalOf=(images,ms)=>Promise.race([Promise.
allSettled(images.map(image=>image.decode())),new Promise(done=>setTimeout(done,ms))]);var scrollPane=(pane,top2)=>builtIn(pane,"scrollTo")({top:top2,behavior:"\
instant"});async function scrollPageTo(top2){const before=scrollY;scrollTo({top:top2,behavior:"instant"});if(scrollY!==before)await nextPaint();return before}async function loadImages(part){
const page=builtIn(document,"scrollingElement");const scope=part??document;const isLazy=each=>isAwaited(each)||matchesSelector(each,HELD_BACK);if(!page||!withSelf(
scope).some(isLazy))return 0;const{scrollTop,scrollHeight}=page;const[from,to]=part?[scrollTop+boxOf(part).top,scrollTop+boxOf(part).bottom]:[0,scrollHeight];for(let top2=from;top2<
Math.min(to,from+MOST_SCREENS*innerHeight);top2+=innerHeight){scrollPane(page,top2);await nextPaint()}scrollPane(page,scrollTop);await arrivalOf(awaitedImages(scope),
IMAGES_MS);await nextPaint();return awaitedImages(scope).length}async function showStrip(pane,top2){const isPage=pane===builtIn(document,"scrollingElement");if(!isPage&&
!/auto|scroll/.test(getComputedStyle(pane).overflowY))return null;if(top2!==void 0){scrollPane(pane,top2);await nextPaint();await arrivalOf(awaitedImages(pane),
IMAGES_MS/3);await nextPaint()}const{x,y}=isPage?{x:0,y:0}:boxOf(pane);const inner=new DOMRect(x+pane.clientLeft,y+pane.clientTop,pane.clientWidth,pane.clientHeight);
const shown=isPage?inner:withinPanes(pane,inner);return shown&&{shown,scrolled:pane.scrollTop,from:pane.scrollTop+shown.top-inner.top,length:pane.scrollHeight}}var unveil={};function veilSecrets({medium,on,values=[]}){const earlier=unveil[medium];unveil[medium]=void 0;if(on){const packed=text=>text.replace(/[\s-]/g,"");
const wanted=[...new Set(values.map(packed))].filter(Boolean);const veils=new Map;const refresh=()=>{const drawn2=each=>each instanceof HTMLSelectElement?rawTextOf(
each):fieldValue(each);const holdsValue=each=>wanted.some(value=>packed(drawn2(each)||fallbackText(each)).includes(value));const fields=selectDeep(document,`${FIELDS}\
,select,img`).filter(each=>isSecretField(each)||holdsValue(each));for(const element of[...fields,...wanted.flatMap(value=>smallestShowing(value,packed,"").flat())]){
if(veils.has(element))continue;const unprinted=flatContains(element,deepestFocus())?{fontSize:"0px"}:{visibility:"hidden"};const look=medium==="print"?unprinted:
{filter:"contrast(0)",backgroundColor:"gray",color:"transparent"};const veil=builtIn(element,"animate")([look,look],{duration:0,fill:"both"});veil.persist();veils.
set(element,veil)}};refresh();const timer=setInterval(refresh,250);addEventListener("input",refresh,true);unveil[medium]=()=>{clearInterval(timer);removeEventListener(
"input",refresh,true);veils.forEach(veil=>veil.cancel())}}earlier?.();return null}async function awaitPaint(){const end=performance.now()+1500;for(let frames=0;performance.
now()<end&&(frames<4||performance.getEntriesByType("paint").length===0);frames++){await new Promise(done=>{requestAnimationFrame(done);setTimeout(done,300)})}return null}var NAMING_ATTRIBUTE=/^(class|id|variant|severity|kind|type|color|intent|tone|theme|appearance|data-.*)$/;var BUSY_WORD=/(^|[^a-z])(busy|loading|running|pending|skeleton|spinner|spinning|recalculating|generating|submitting)([^a-z]|$)/i;
var ENDS_BUSY=/(^|[^a-z])(busy|loading|running|pending|submitting)$/i;var TOAST="[class*=toast i]";var BUSY_ELEMENT="[aria-busy=true],[role=progressbar]:not([ar\
ia-valuenow]),progress:not([value])";var knownColours=new Map;var palette=null;function namesOf(element){const tag=localNameOf(element);const names=tag.includes(
"-")?[tag]:[];for(const name of attributeNamesOf(element)){const value=NAMING_ATTRIBUTE.test(name)?attributeOf(element,name)??"":null;if(value===""||value==="tr\
ue")names.push(name.replace(/^data-/,""));else if(value&&(name==="class"||value.length<50&&!value.includes(" ")))names.push(...wordsIn(value))}return names}var marksOf=(element,telling)=>namesOf(
element).filter(name=>telling.test(name)).join(" ").slice(0,200);function saysBusy(element){if(!isInDocument(element))return false;const spaced=namesOf(element).
map(name=>name.replace(/[A-Z]/g," $&"));const says=matchesSelector(element,"html,body")?ENDS_BUSY:BUSY_WORD;const isNamed=spaced.some(name=>says.test(name)&&!/:|\bno[nt]?\b/i.
test(name));const sign=isNamed||matchesSelector(element,BUSY_ELEMENT)?element:builtIn(element,"querySelector")(BUSY_ELEMENT);return sign!==null&&isShown(sign)}function countBusy(){
const named=["class","data-testid"].flatMap(name=>["loading","spinner","busy","skeleton"].map(word=>`[${name}*=${word} i]`));return[...builtIn(document,"querySe\
lectorAll")([BUSY_ELEMENT,...named].join())].slice(0,200).filter(saysBusy).length}function tintOf(written2){if(!knownColours.has(written2)&&(palette??=new OffscreenCanvas(
1,1).getContext("2d",{willReadFrequently:true}))){palette.clearRect(0,0,1,1);palette.fillStyle="transparent";palette.fillStyle=written2;palette.fillRect(0,0,1,1);
const[red,green,blue,alpha]=palette.getImageData(0,0,1,1).data;const isTinted=alpha>8&&Math.max(red,green,blue)-Math.min(red,green,blue)>6;knownColours.set(written2,
isTinted?[red,green,blue]:null)}return knownColours.get(written2)??null}function iconColours(box){const icon=builtIn(box,"previousElementSibling");if(!icon||rawTextOf(
icon).trim())return[];const parts=[icon,...builtIn(icon,"querySelectorAll")("*")].slice(0,6).map(part=>getComputedStyle(part));return parts.flatMap(style=>[style.
backgroundColor,style.fill,style.color])}function swatchColours(box){const swatch=matchesSelector(box,TOAST)?"span,svg,i,div":matchesSelector(box,"[role=alert],\
[role=status]")?"span,svg,i":"";const parts=swatch?[...builtIn(box,"querySelectorAll")(swatch)]:[];return parts.slice(0,6).filter(part=>!rawTextOf(part).trim()).
map(part=>getComputedStyle(part).backgroundColor)}function coloursOf(element,boxes,withIcon){const own=boxes.filter(box=>!matchesSelector(box,"html,body"));const styles=own.
map(box=>getComputedStyle(box));const{color}=getComputedStyle(element);const body=builtIn(document,"body");const written2=[...styles.map(style=>style.backgroundColor),
...body&&color===getComputedStyle(body).color?[]:[color],...styles.filter(style=>parseFloat(style.borderLeftWidth)>0).map(style=>style.borderLeftColor),...withIcon||
own.some(box=>matchesSelector(box,TOAST))?[...own.slice(0,3).flatMap(iconColours),...own.flatMap(swatchColours)]:[]];return written2.map(tintOf).filter(tint=>tint!==
null).slice(0,4)}var FACT_CONTROLS="input:not([type=hidden]), select, textarea, button";var factIsButtonInput=element=>element instanceof HTMLInputElement&&/^(submit|image|button|reset)$/.
test(element.type);function factFieldType(element){if(element instanceof HTMLInputElement)return factIsButtonInput(element)?"":element.type;const tag=localNameOf(
element);if(tag==="select"||tag==="textarea")return tag;if(element instanceof HTMLBodyElement&&element.isContentEditable)return"editable";const editable=attributeOf(
element,"contenteditable");return editable!==null&&editable!=="false"?"editable":""}function factLooseLabel(node){const isOtherField=isElementNode(node)&&(matchesSelector(
node,FACT_CONTROLS)||builtIn(node,"querySelector")(FACT_CONTROLS));if(isOtherField)return null;const text=factSteady(factText(node),80);return/\p{L}/u.test(text)?
text:""}function factField(element,labels){const type=factFieldType(element);const name=factClip(attributeOf(element,"name"));if(type==="hidden")return{type,name,
hidden:true};const wrapper=flatClosest(element,outer2=>localNameOf(outer2)==="label");const written2=factList([...labels.slice(0,3),...wrapper?[wrapper]:[]].map(
factText));const host=builtIn(treeRootOf(element),"host");const outer=host instanceof Element?factAttributes(host,["label","name"]):"";return{type,name,id:factClip(
attributeOf(element,"id")),hints:factHints(element),autocomplete:factAttributes(element,["autocomplete","x-autocompletetype"]),labels:factList([...written2,attributeOf(
element,"placeholder"),...factAriaNames(element),outer]),nearby:written2.length>0?"":factBefore(element,factLooseLabel),max_length:element instanceof HTMLInputElement?
Math.max(element.maxLength,0):0,masked:type!=="select"&&hidesText(element),hidden:!factIsShown(element)}}function factTargetField(element){const isText=element instanceof
HTMLInputElement||element instanceof HTMLTextAreaElement;const field=factField(element,isText||element instanceof HTMLSelectElement?[...element.labels??[]]:[]);
if(field.masked||field.type==="select")return field;const value=isText?element.value:builtIn(element,"textContent")??"";const start=(isText?element.selectionStart:
null)??value.length;const end=(isText?element.selectionEnd:null)??value.length;if(start===value.length)return{...field,value:value.slice(-200)};const from=Math.
max(0,start-200);const selected=value.slice(start,end).slice(-200);return{...field,value:value.slice(from,start)+selected+value.slice(end,end+200),selection:[start-
from,start-from+selected.length]}}var TELLING_ATTRIBUTES=["type","name","id","autocomplete","placeholder","aria-label"];var known=new WeakMap;function entryFacts(field){const written2=TELLING_ATTRIBUTES.
map(name=>attributeOf(field,name)).join("\n");if(known.get(field)?.written!==written2)known.set(field,{written:written2,facts:factField(field,labelsFor(field))});
return known.get(field)?.facts??{}}var mayHoldSecret=element=>element instanceof HTMLInputElement&&/^(text|tel|number|hidden)$/.test(element.type)&&element.value!==
"";function describeEntry(field){const held=field instanceof HTMLInputElement||field instanceof HTMLTextAreaElement?field.value:rawTextOf(field);const values=[...new Set(
[held??"",attributeOf(field,"value")??""])].filter(Boolean);const secret=isSecretField(field);if(secret&&attributeOf(field,"type")!=="hidden")values.forEach(disclose);
return{id:idOf(field),values,secret,facts:entryFacts(field)}}var allEntries=()=>[...flatDescendants(document)].filter(each=>mayHoldSecret(each)||isSecretField(each)).
map(describeEntry);function formDigest(element){const form=element.form;const fields=[...flatDescendants(document)].filter(each=>matchesSelector(each,"input:not\
([type=hidden]),select,textarea"));const held=fields.filter(field=>!form||field.form===form).map(field=>[field.value,field.checked]);return[...JSON.stringify(held)].
reduce((hash,letter)=>Math.imul(hash,31)+letter.charCodeAt(0)>>>0,0)}var FACT_NODES=4e3;var FACT_GROUP_NODES=600;var FACT_NOTICE_ELEMENTS=60;var FACT_FIELDS=60;var FACT_BUTTONS=24;var FACT_HEADING="h1, h2, h3, h4, h5, h6, legend,\
 [role=heading]";var FACT_BOUNDARY="body, main, nav, aside, dialog, [role=dialog], [role=main], [role=search], [role=form], [role=navigation]";var FACT_DIALOG="\
dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal";var FACT_CURRENCY="\\p{Sc}|\\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY|INR|BRL|MXN|SEK|NOK|DKK|PLN\
|CZK|HUF|RON|TRY|TL|kr|Ft|lei|Rp|Rs|RM)\\b|z\u0142|K\u010D|\u0440\u0443\u0431|\u0433\u0440\u043D|\u043B\u0432|\u5186|\u5143|\uC6D0";var FACT_PRICE=new RegExp(`(\
?:(?:${FACT_CURRENCY})\\.? ?\\d[\\d.,]{0,14}|\\d[\\d.,]{0,14} ?(?:${FACT_CURRENCY}))[^\\d\\p{Sc}]{0,20}`,"gu");var factMayTell=field=>declaresSecret(field)||/card|kredit|\bcc|cv[vc]|csc|pass/i.
test(factAttributes(field,["name","id"]));var factIsFilled=field=>field instanceof HTMLInputElement&&(/^(text|email|tel|password)$/.test(field.type)?field.value!==
"":field.type==="checkbox"&&field.checked);var factSubmits=element=>(element instanceof HTMLButtonElement||element instanceof HTMLInputElement)&&/^(submit|image)$/.
test(element.type)&&element.form!==null;function factHref(element){const method=factAttributes(element,["data-method","data-turbo-method"]);if(!/^(a|area)$/.test(
localNameOf(element))||/post|put|patch|delete/i.test(method))return"";return factClip(attributeOf(element,"href"),300)}function factButtonHints(element){const image=localNameOf(
element)==="input"?element:builtIn(element,"querySelector")("img");const file=image&&attributeOf(image,"src")?.match(/^(?!data:)[^?#]*/)?.[0].split("/").pop();return factClip(
`${factHints(element)} ${file??""}`,280)}function factIsButton(element){const tag=localNameOf(element);if(tag==="a")return/^(#|javascript:|$)/i.test(factHref(element));
if(tag==="button"||factIsButtonInput(element)||attributeOf(element,"role")==="button")return true;return hasListener(element)&&builtIn(element,"childElementCoun\
t")<=1&&!builtIn(element,"querySelector")("input, button, a")}function factSurvey(root,budget){const parts={fields:[],buttons:[],headings:[],frames:[],labels:[]};
let[prose,shown]=["",""];const stack=[[root,true]];for(let next=stack.pop();next&&budget-- >0;next=stack.pop()){const[node,isProse]=next;if(nodeTypeOf(node)===3&&
shown.length<6e3){const text=factClip(node.nodeValue,300);if(text)shown+=` ${text}`;if(text&&isProse)prose+=` ${text}`}if(!isElementNode(node))continue;const tag=localNameOf(
node);if(factFieldType(node))parts.fields.push(node);else if(node!==root&&factIsButton(node))parts.buttons.push(node);else if(tag==="iframe")parts.frames.push(node);else if(!FACT_UNREAD.
has(tag)&&tag!=="svg"&&(tag!=="form"||node===root)){if(tag==="label")parts.labels.push(node);if(matchesSelector(node,FACT_HEADING))parts.headings.push(node);const holdsProse=isProse&&
tag!=="a"&&tag!=="label"&&attributeOf(node,"hidden")===null;for(const child of flatChildren(node).slice(0,budget).reverse())stack.push([child,holdsProse])}}return{
...parts,root,prose,shown,budget}}function factGroup(element){let group;let[entries,idle,budget]=[0,0,FACT_NODES];let root=flatParent(element);for(let depth=0;root&&
depth<12&&idle<3;depth++,root=flatParent(root)){if(builtIn(root,"getElementsByTagName")("*").item(FACT_GROUP_NODES))break;const survey=factSurvey(root,budget);budget=
survey.budget;if(budget<=0)break;const count=survey.frames.length+survey.fields.filter(field=>!/hidden|checkbox/.test(factFieldType(field))).length;const isAnother=group?.
headings.length&&survey.headings.length>group.headings.length&&survey.buttons.length>group.buttons.length;if(isAnother&&entries>0&&group?.buttons.length)break;if(count>
entries||count>0&&!group?.buttons.length)[group,entries,idle]=[survey,count,0];else if(group)idle++;if(matchesSelector(root,FACT_BOUNDARY))break}return group}function factNotice(element){
let root=flatParent(element);for(let depth=0;root&&depth<4;depth++,root=flatParent(root)){if(builtIn(root,"getElementsByTagName")("*").item(FACT_NOTICE_ELEMENTS))
break;const{prose,shown}=factSurvey(root,FACT_GROUP_NODES);if(shown.match(FACT_PRICE))return factSteady(prose,600);if(matchesSelector(root,FACT_BOUNDARY))break}
const dialog=flatClosest(element,outer=>matchesSelector(outer,FACT_DIALOG));return dialog?factSteady(factSurvey(dialog,FACT_GROUP_NODES).prose,600):""}function factHeadingIn(node){
if(!isElementNode(node))return"";if(matchesSelector(node,"form, nav, footer")||builtIn(node,"querySelector")("form"))return null;const heading=matchesSelector(node,
FACT_HEADING)?node:builtIn(node,"querySelector")(FACT_HEADING);return heading&&factIsShown(heading)?factText(heading):""}var factFrame=frame=>({url:frame instanceof
HTMLIFrameElement?factClip(frame.src.split(/[?#]/,1)[0],300):"",title:factAttributes(frame,["title","name","id"])});function factAddListed(form,{fields,buttons}){
const seen=new Set([...fields,...buttons]);const before=[];for(const control of Array.prototype.slice.call(builtIn(form,"elements"),0,1e3)){if(seen.has(control))
continue;if(factFieldType(control))fields.push(control);else if(factIsButton(control))(control.compareDocumentPosition(form)&4?before:buttons).push(control)}buttons.
unshift(...before)}function factForm(element,navigates){const listed=element.form;const owner=/^(input|button|select|textarea)$/.test(localNameOf(element))?listed:
null;const form=owner??flatClosest(element,outer=>outer instanceof HTMLFormElement);const survey=form?factSurvey(form,FACT_NODES):navigates?void 0:factGroup(element);
if(!survey)return void 0;if(form instanceof HTMLFormElement)factAddListed(form,survey);const{root}=survey;const sent=name=>(form&&(attributeOf(element,`form${name}`)??
attributeOf(form,name)))??"";const action=sent("action")&&(URL.parse(sent("action"),builtIn(document,"baseURI"))?.href??"");const labelsOf=field=>survey.labels.
filter(label=>label instanceof HTMLLabelElement&&label.htmlFor&&label.htmlFor===attributeOf(field,"id"));const counts=new Map;const fields=survey.fields.filter(
field=>{const type=factFieldType(field);const count=(counts.get(type)??0)+1;counts.set(type,count);return count<=(type==="text"?FACT_FIELDS:FACT_FIELDS/4)||count<
200&&factMayTell(field)});const defaultButton2=survey.buttons.find(factSubmits);const buttons=survey.buttons.filter(button=>button===defaultButton2||factIsShown(
button));const headings=survey.headings.slice(0,12).filter(factIsShown).map(factText);const described=fields.map(field=>factField(field,labelsOf(field)));const filled=described.
filter((_,at)=>factIsFilled(fields[at])).map(({name,id,labels})=>name||id||labels?.[0]||"");const facts={formless:!form,action:action.slice(0,500),method:factClip(
sent("method")).toLowerCase(),hints:`${factHints(root)} ${factAttributes(root,["role","aria-label"])}`.trim(),fields:described,buttons:buttons.filter((button,index)=>button===
defaultButton2||index>=buttons.length-FACT_BUTTONS).map(button=>({names:factCaptions(button).map(name=>factSteady(name)),hints:factButtonHints(button),name:factClip(
attributeOf(button,"name")),submits:factSubmits(button)})),headings:factList((headings.length>0?headings:[factBefore(root,factHeadingIn)]).map(text=>factSteady(
text))),text:factSteady(survey.prose,600),prices:factList(survey.shown.match(FACT_PRICE)??[]).slice(0,8),frames:survey.frames.slice(0,12).filter(factIsShown).map(
factFrame)};return{form:facts,filled}}var FACT_FIRST_CONTROLS=400;var FACT_LAST_CONTROLS=100;var FACT_OUT_TEXT=/^(?:(?:log|sign) ?(?:out|off)(?: \S+)?|ausloggen|abmelden|(?:se )?déconne\S+|cerrar sesión|terminar sessão|sair|esci|uitloggen|log(?:g|ga)? u[td]|kirjaudu ulos|wyloguj(?: się)?|odhlásit(?: se)?|kijelentkezés|çıkış(?: yap)?|выйти|выход|вийти|ログアウト|退出(?:登录)?|登出|로그아웃)$/i;
var FACT_OUT_URL=/^[^#]*[/=](?:log|sign)[_-]?(?:out|off)(?:\.\w+)?\/?(?:[?&]|$)/i;var FACT_IN_TEXT=/^(?:log|sign) ?in$/i;var FACT_IN_URL=/\/(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:\?|$)/i;
var FACT_OTHER_URL=/newsletter|unsubscribe|#[^/]/i;function isSignedIn(){const all=builtIn(document,"querySelectorAll")("a, button, form, input[type=submit], [r\
ole=menuitem]");let offersWayOut=false;for(let at=0;at<all.length;at++){if(at===FACT_FIRST_CONTROLS)at=Math.max(at,all.length-FACT_LAST_CONTROLS);const control=all[at];
const isForm=control instanceof HTMLFormElement;const text=isForm?"":(attributeOf(control,"value")??control.textContent??"").trim();const url=attributeOf(control,
"data-url")??attributeOf(control,isForm?"action":"href")??"";if(FACT_OUT_URL.test(url)||FACT_OUT_TEXT.test(text)&&!FACT_OTHER_URL.test(url))offersWayOut=true;else if((FACT_IN_TEXT.
test(text)||FACT_IN_URL.test(url))&&factIsShown(control))return false}return offersWayOut}var FACT_PRESSABLE="a[href], area[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=menuitem]";var FACT_TOGGLE="summary\
, [type=reset], [role=tab], [role=radio], [role=checkbox], [role=switch], [role=option], [role=combobox], [aria-expanded], [aria-pressed]";var factIsSmall=element=>!matchesSelector(
element,"html, body, form")&&!builtIn(element,"querySelector")("input:not([type=hidden]), select, textarea, button, a[href]")&&factText(element).length<FACT_LENGTH-
1;var factHasPointer=element=>element!==null&&getComputedStyle(element).cursor==="pointer";var factIsScripted=element=>hasListener(element)||factHasPointer(element)&&
!factHasPointer(flatParent(element));function factActivated(element){const control=flatClosest(element,outer=>matchesSelector(outer,`${FACT_PRESSABLE}, ${FACT_TOGGLE}`)||
factFieldType(outer)||outer instanceof HTMLLabelElement&&outer.control);if(control instanceof HTMLLabelElement)return control.control??control;const scripted=flatClosest(
element,outer=>outer===control||factIsScripted(outer));if(!scripted||scripted===control)return control??element;if(control&&(matchesSelector(control,FACT_PRESSABLE)||
factFieldType(control)||factIsSmall(control)))return control;return factIsSmall(scripted)?scripted:element}function factPassed(element,target){const captions=[];
let outer=element;for(let depth=0;outer&&depth<8;depth++,outer=flatParent(outer)){if(outer===target||factFieldType(outer)||outer instanceof HTMLLabelElement&&factFieldType(
target))continue;const isButton=matchesSelector(outer,"button, label, [role=button]");if(isButton||hasListener(outer)&&!factHref(outer)&&factIsSmall(outer))captions.
push(...factCaptions(outer))}return factList(captions).slice(0,6)}var factPlace=()=>(location.protocol==="about:"&&origin!=="null"?`${origin}/`:location.href).replace(
/#.*/s,"").slice(0,2e3);function gatherFacts(element){const target=factActivated(element);const tag=localNameOf(target);const isField=factFieldType(target)!=="";
const isControl=matchesSelector(target,FACT_PRESSABLE);const isNamed=!isField&&(isControl||factIsSmall(target));const names=isNamed?factCaptions(target):[];const href=factHref(
target);const{form,filled=[]}=factForm(target,!/^(#|javascript:|$)/i.test(href))??{};const facts={url:factPlace(),top:window.top===window,title:factSteady(builtIn(
document,"title")),tag,role:factClip(attributeOf(target,"role")),names,hints:isNamed?factButtonHints(target):"",href,scripted:isNamed&&(href?hasListener(target):
factIsScripted(target)),toggles:matchesSelector(target,FACT_TOGGLE),submits:factSubmits(target),field:isField?factTargetField(target):void 0,frame:tag==="iframe"?
factFrame(target):void 0,form,notice:isNamed&&!form?factNotice(target):"",within:href?[]:factPassed(element,target).filter(caption=>!names.includes(caption)),context:{
signed_in:form!==void 0&&isSignedIn(),filled}};return JSON.parse(JSON.stringify(facts,(_,value)=>typeof value==="string"?value.toWellFormed():value))}var WORDLESS=setOfWords("head script style noscript template svg iframe canvas video audio datalist");var CONTROL="a[href],button,summary,[role=button],[role=li\
nk],[role=tab],[role=menuitem],[role=option]";var RECORD="tr,li,article,blockquote,[role=row],[role=listitem],[role=article],[role=treeitem]";var PAGE_FRAME="he\
ader,nav,footer,[role=banner],[role=navigation]";var WRAPPER_LENGTH=700;var RECORD_LENGTH=3e3;var MOST={telling:150,prose:300,records:300,fields:200,lost:20};var lettersOf=text=>text.
replace(/\P{L}/gu,"");var isEntry=element=>matchesSelector(element,"textarea,select,input:not([type=hidden],[type=submit],[type=button],[type=reset],[type=image\
])")||attributeOf(element,"contenteditable")!==null&&isEditingHost(element);var Gatherer=class{blocks=[];fields=[];pieces=[];changes=changesSinceInput();constructor(telling){
this.telling=telling}read(top2){for(let holder=this.enter(top2,null);holder;){const child=holder.children.pop();if(!child)holder=this.leave(holder);else if(child instanceof
Text)this.addText(child,holder);else if(isElementNode(child))holder=this.enter(child,holder)??holder}}enter(element,outer){const tag=localNameOf(element);if(WORDLESS.
has(tag))return null;const{display,fontFamily}=getComputedStyle(element);if(!builtIn(element,"firstElementChild")&&/^"?material (icons|symbols)/i.test(fontFamily))
return null;if(display==="none"||flowsInline(display)&&attributeOf(element,"aria-hidden")==="true")return null;if(tag==="br"&&outer)this.pieces.push({text:" ",holder:outer,
drawn:false});const isField=isEntry(element);const breaks=isField||tag==="button"||!(flowsInline(display)||display.startsWith("inline"));if(breaks)this.endBlock();
const{changes}=this;const wasRestyled=changes?.wasRestyled(element);const isDrawn=!changes||outer?.age==="drawn"||changes.wasAdded(element)||isField&&wasRestyled;
const holder={element,outer,children:isField?[]:drawnChildren(element).reverse(),breaks,inControl:outer?.inControl||matchesSelector(element,CONTROL),age:isDrawn?
"drawn":wasRestyled?"uncovered":outer?.age??"untouched",marks:marksOf(element,this.telling),length:0,fields:isField?[element]:[]};if(isField)this.fields.push(holder);
return holder}leave({outer,breaks,length,fields}){if(breaks||!outer)this.endBlock();if(!outer)return null;outer.length+=length;if(outer.fields.length<2)outer.fields.
push(...fields);return outer}addText(node,holder){holder.length+=node.data.trim().length;this.pieces.push({text:node.data,holder,drawn:holder.age==="drawn"||Boolean(
this.changes?.wasAdded(node))})}endBlock(){const{pieces}=this;if(pieces.length===0)return;this.pieces=[];const text=collapse(pieces.map(piece=>piece.text).join(
""));if(!text)return;const weight=({text:text2,holder})=>/\p{L}/u.test(text2)?Math.min(text2.length,999)+(holder.inControl?0:1e3)+(holder.marks&&!holder.breaks?
1e3:0):0;const speaker=pieces.reduce((best,piece)=>weight(piece)>weight(best)?piece:best).holder;this.blocks.push({text,speaker,age:pieces.some(piece=>piece.drawn&&
piece.text.trim())?"drawn":speaker.age})}};function closestHolder(holder,test){let each=holder;while(each&&!test(each))each=each.outer;return each}function wrappersOf(speaker){
const wrappers=[speaker];for(let each=speaker.outer;each?.outer&&wrappers.length<9;each=each.outer){if(each.length>speaker.length+WRAPPER_LENGTH||each.fields.length>
1)break;wrappers.push(each)}return wrappers}function announcingRole(wrappers){for(const{element}of wrappers){if(matchesSelector(element,"[role=alert],[role=aler\
tdialog],[aria-live=assertive]"))return"alert";if(matchesSelector(element,"[role=status],[aria-live=polite]:not(table,tbody,ul,ol,[role=log])"))return"status"}return wrappers.
slice(0,3).some(({element})=>matchesSelector(element,"h1,h2,h3,[role=heading]"))?"heading":""}var fieldLabel=field=>readingOf(field).name||hintFor(field);function describeBlock({
text,speaker,age,isOutput},described){const wrappers=wrappersOf(speaker);const role=announcingRole(wrappers);const record=closestHolder(speaker,({element})=>matchesSelector(
element,RECORD));const isRecord=record&&(record.length<RECORD_LENGTH||localNameOf(record.element)==="article");const field=wrappers.map(({element})=>described.get(
element)).find(Boolean)??wrappers.slice(0,4).find(each=>each.fields.length===1&&!matchesSelector(each.element,"form,main,body"))?.fields[0];const isEntered=field&&
!matchesSelector(field,"[type=checkbox],[type=radio]");const isPlain=speaker.inControl||isOutput||closestHolder(speaker,({element})=>matchesSelector(element,PAGE_FRAME));
const boxes=wrappers.filter(each=>each.fields.length===0).slice(0,5).map(each=>each.element);const place=speaker.inControl?"control":isRecord&&!isEntered?"recor\
d":field?"field":"page";return{text:clip(text,600),marks:wrappers.map(each=>each.marks).filter(Boolean),role,colours:isPlain?[]:coloursOf(speaker.element,boxes,
role==="alert"||role==="status"),place,field:place==="field"&&field?fieldLabel(field):"",age}}function describeEntry2({element,marks,age}){const isText=!matchesSelector(
element,"select,[type=checkbox],[type=radio],[type=file],[type=range],[type=search]");return{name:attributeOf(element,"name")??"",label:fieldLabel(element),kind:wasPassword(
element)?"password":isText?"text":"other",autocomplete:attributeOf(element,"autocomplete")??"",value:isText&&!isSecretField(element)?shownValueOf(element,"textb\
ox").slice(0,300):"",invalid:(attributeOf(element,"aria-invalid")||"false")!=="false",marks,age}}function lostTexts(walked,blocks){const now=lettersOf(blocks.map(
block=>block.text).join(""));const lost=[];let cursor=0;for(const[,,role,name]of walked){const letters=role==="text"||role.endsWith("cell")?lettersOf(name):"";const at=now.
indexOf(letters,cursor);if(at>=0)cursor=at;else if(!now.includes(letters)&&lost.push(name.slice(0,200))===MOST.lost)break}return lost}function chooseBlocks(blocks){
const kinds={telling:[],prose:[],records:[]};for(const block of blocks){const wrappers=wrappersOf(block.speaker);const isTelling2=wrappers.some(each=>each.marks)||
/alert|status/.test(announcingRole(wrappers));const isContent=block.speaker.inControl||wrappers.some(({element})=>matchesSelector(element,RECORD));if(isTelling2)
kinds.telling.push(block);else if(block.age!=="untouched"||!isContent)kinds[isContent?"records":"prose"].push(block)}const ends=(list,most)=>list.length>most?[...list.
slice(0,most-50),...list.slice(-50)]:list;const chosen=new Set([...ends(kinds.telling,MOST.telling),...ends(kinds.prose,MOST.prose),...ends(kinds.records,MOST.records)]);
return blocks.filter(block=>chosen.has(block)&&isShown(block.speaker.element))}function gatherSigns(telling,walkedBeforeInput2){const gatherer=new Gatherer(new RegExp(
telling,"i"));const top2=builtIn(document,"documentElement");if(top2)gatherer.read(top2);const{blocks,changes}=gatherer;const fields=gatherer.fields.slice(0,MOST.
fields).filter(({element})=>isShown(element));const forms=new Map;const described=new Map;for(const holder of fields){const{element}=holder;const entry=describeEntry2(
holder);const form=element.form??null;if(entry.value&&matchesSelector(element,":disabled,[readonly]")){blocks.push({text:collapse(entry.value),speaker:holder,age:changes?
"uncovered":"drawn",isOutput:true})}forms.set(form,[...forms.get(form)??[],entry]);for(const note of["aria-errormessage","aria-describedby"].flatMap(name=>referredBy(
element,name)))described.set(note,element)}return{url:location.href,isNewDocument:!changes,messages:chooseBlocks(blocks).filter(({speaker})=>changes||!isParked(
speaker.element)).map(block=>describeBlock(block,described)),forms:[...forms.values()],textLength:blocks.reduce((sum,block)=>sum+block.text.length,0),lost:changes?
lostTexts(walkedBeforeInput2,blocks):[],busy:changes?[...changes.elements].some(saysBusy):false}}var SAME_SUBMISSION_MS=100;var PRESSES=["click","dblclick","mousedown","mouseup","pointerdown","pointerup"];var judged={form:null,at:0};function tell(pressed,element){
Reflect.get(globalThis,"tabwardenTell")?.(JSON.stringify({pressed,facts:gatherFacts(element)}))}var wasJudged=(form,event)=>judged.form===form&&event.timeStamp-
judged.at<SAME_SUBMISSION_MS;function noteEvent(event){const[target]=event.composedPath();if(!Object.hasOwn(globalThis,"tabwardenTell")||!(target instanceof Element))
return;if(PRESSES.includes(event.type)){const button=target.closest("button, input");if(event.type==="click"&&button&&/^(submit|image)$/.test(button.type))judged=
{form:button.form,at:event.timeStamp};if(!event.isTrusted)tell(true,target)}else if(target instanceof HTMLFormElement&&!wasJudged(target,event)){const submitter=event instanceof
SubmitEvent?event.submitter:null;judged={form:target,at:event.timeStamp};tell(submitter!==null,submitter??target)}}function watchUnprompted(){const listen=()=>[
...PRESSES,"submit","formdata"].forEach(type=>addEventListener(type,noteEvent,true));listen();new MutationObserver(listen).observe(document,{childList:true})}var WEB_SCHEME=/^(https?|about|blob|data|file|javascript|ws)s?:/i;var stopped=[];function stopIfApp(event,url){if(!/^[a-z][\w+.-]*:/i.test(url)||WEB_SCHEME.test(
url)||event.defaultPrevented)return;event.preventDefault();if(stopped.length<3)stopped.push(url.slice(0,300))}function stopAppLinks(){Reflect.get(globalThis,"na\
vigation")?.addEventListener("navigate",event=>stopIfApp(event,event.destination.url));addEventListener("click",event=>{const link=event.composedPath().find(each=>each instanceof
HTMLAnchorElement);if(link?.target)stopIfApp(event,link.href)})}function takeAppLinks(){const taken=stopped;stopped=[];return taken}var LOOKS_PER_ACTION=300;var LONGEST_MESSAGE=600;var SHOWING_ATTRIBUTE=/^(class|style|hidden|open|data-.*)$/;var COUNTER=/^(?:[\s.,:/|()%~+-]*\d(?: ?(?:ms|s|sec|m|min|h|[kmg]i?b)\b)?)+[\s.)%]*$/i;
var withoutNumbers=text=>text.replace(/\d+(?:[.,:]\d+)*/g,"0");var isInSight=element=>isInDocument(element)&&isShown(element);var messageIn=element=>collapse(renderedText(
element));var Sightings=class{shown=new Map;looks=0;constructor(before){this.before=before}note(records){if(this.looks>LOOKS_PER_ACTION)return;const touched=new Set;
for(const{type,target,addedNodes,attributeName}of records){if(type==="attributes"&&!SHOWING_ATTRIBUTE.test(attributeName??""))continue;for(const node of type===
"childList"?addedNodes:[target]){touched.add(isElementNode(node)?node:flatParent(node))}}for(const element of touched){if(!element||++this.looks>LOOKS_PER_ACTION)
continue;const length=rawTextOf(element).length;if(length>LONGEST_MESSAGE||matchesSelector(element,"html,body,script,style,:read-write"))continue;if(builtIn(element,
"querySelectorAll")("a,button,input").length>3||!isInSight(element))continue;if(builtIn(element,"querySelector")("[contenteditable]:read-write"))continue;const text=messageIn(
element);if(text&&!COUNTER.test(text)&&!this.shown.has(text))this.shown.set(text,element)}}gone(){const lost=[...this.shown].filter(([text,element])=>!isInSight(
element)||!messageIn(element).includes(text));const top2=builtIn(document,"documentElement");if(lost.length===0||!top2)return[];const now=messageIn(top2);const earlier=this.
before.map(node=>node[3]).join("").replaceAll(" ","");const texts=lost.filter(([text,element])=>!isInSight(element)||withoutNumbers(messageIn(element))!==withoutNumbers(
text)).filter(([text,element])=>!now.includes(text)||isInDocument(element)&&!isInSight(element)).map(([text])=>text).filter(text=>!earlier.includes(text.replaceAll(
" ","")));return texts.filter(text=>!texts.some(other=>other!==text&&other.includes(text))).filter((text,at,all)=>all.findLastIndex(other=>withoutNumbers(other)===
withoutNumbers(text))===at).slice(0,5).map(text=>clip(text,200))}};var LONGEST_EFFECT_MS=1e3;var POLL_MS=4;var REVEALING=/^(opacity|visibility|display|transform|translate|scale|(max)?(height|width)|top|left|right|bottom|margin|grid|clip)/i;
var currentWatch=null;var runningAnimations=()=>rootsMet().flatMap(root=>builtIn(root,"getAnimations")()).filter(animation=>animation.playState==="running");function isShortEffect({
effect,timeline}){if(!(effect instanceof KeyframeEffect)||!(timeline instanceof DocumentTimeline))return false;if(!(Number(effect.getComputedTiming().endTime)<=
LONGEST_EFFECT_MS))return false;return effect.getKeyframes().some(frame=>Object.keys(frame).some(property=>REVEALING.test(property)))}function movesContent({effect}){
const{target,pseudoElement}=effect;if(!target||pseudoElement)return false;return/\S/.test(builtIn(target,"textContent"))||builtIn(target,"querySelector")("a,but\
ton,input,img,slot")!==null}function noteDownload({downloadRequest}){if(currentWatch&&downloadRequest!==null)currentWatch.downloads=true}function noteInvalid({target,
isTrusted}){if(isTrusted)currentWatch?.invalid.add(target)}function heldBackBy(watch){const fields=[...watch?.invalid??[]].filter(field=>field.isConnected&&field.
validationMessage);if(!fields.some(field=>field===deepestFocus()))return[];return fields.slice(0,5).map(field=>({field:labelOf(field),message:field.validationMessage}))}
function startWatch(lastWalk){const watch={sightings:new Sightings(lastWalk),earlier:new Set(runningAnimations()),restyled:new Map,invalid:new Set,downloads:false,
changes:0,restyles:0,firstRestyle:0,scrollY};markInput();Reflect.get(globalThis,"navigation")?.addEventListener("navigate",noteDownload);for(const root of rootsMet())
builtIn(root,"addEventListener")("invalid",noteInvalid,true);followChanges(records=>{watch.changes++;for(const{attributeName,target}of records){if(attributeName!==
"style")continue;if(!watch.restyled.has(target))watch.restyled.set(target,!wasJustRestyled(target));if(!watch.restyled.get(target))continue;watch.restyles++;watch.
firstRestyle||=performance.now()}watch.sightings.note(records)});currentWatch=watch;askHook("watch");return null}function stopWatch(){currentWatch=null;followChanges(
null);askHook("unwatch");return null}async function scriptEffectGoesOn(watch){if(!watch.restyles||performance.now()-watch.firstRestyle>LONGEST_EFFECT_MS)return false;
const before=watch.restyles;for(let tries=0;tries<3&&watch.restyles===before;tries++)await Promise.all([nextFrame(),pause(15)]);return watch.restyles!==before}async function settleAction(timeoutMs,scrolled){
const deadline=performance.now()+timeoutMs;const watch=currentWatch;if(scrolled||watch&&watch.scrollY!==scrollY||!askHook("status"))await nextFrame();let busy;let drains=0;
do{const before=watch?.changes;await nextTask();await Promise.all([nextTask(),pause(0)]);if(!watch||watch!==currentWatch)break;const hook=askHook("status");busy=
hook?.pending||runningAnimations().some(each=>!watch.earlier.has(each)&&isShortEffect(each)&&movesContent(each));if(busy)await pause(POLL_MS);else if(hook?.ticking)
busy=await scriptEffectGoesOn(watch);if(!busy&&(watch.changes===before||++drains>10))break}while(performance.now()<deadline);const{grown:grown2}=changesSoFar();
return{busy:Boolean(busy),transient:watch?.sightings.gone()??[],grown:grown2,invalid:heldBackBy(watch),sends:askSends(),copied:askCopied(),appLinks:takeAppLinks(),
downloads:watch?.downloads??false}}var holdsFrame=element=>frameIdOf(element)!==null||/^i?frame$/.test(localNameOf(element));function frameOwner(frame){for(const element of flatDescendants(document))
if(frameIdOf(element)===frame)return element;return null}function frameMatrix(owner){let linear=new DOMMatrix;for(let each=owner;each;each=flatParent(each)){const{
transform,rotate,scale,zoom}=getComputedStyle(each);const[scaleX,scaleY=scaleX]=scale==="none"?[1]:scale.split(" ").map(Number);const own=new DOMMatrix().rotate(
/^\S+deg$/.test(rotate)?parseFloat(rotate):0).scale(scaleX,scaleY).scale(Number(zoom)||1).multiply(new DOMMatrix(transform));linear=new DOMMatrix([own.a,own.b,own.
c,own.d,0,0]).multiply(linear)}const box=boxOf(owner);const{offsetWidth,offsetHeight,clientLeft,clientTop}=owner;const style=getComputedStyle(owner);return new DOMMatrix().
translate(box.x+box.width/2,box.y+box.height/2).multiply(linear).translate(clientLeft+parseFloat(style.paddingLeft)-offsetWidth/2,clientTop+parseFloat(style.paddingTop)-
offsetHeight/2)}function describeHit(element,point){if(!holdsFrame(element))return labelOf(element);const{x,y}=frameMatrix(element).inverse().transformPoint({x:point.
x,y:point.y});return{...labelOf(element),frame:{id:frameIdOf(element),x:x||0,y:y||0}}}var describeFocus=element=>holdsFrame(element)?{...labelOf(element),frame:{
id:frameIdOf(element)}}:labelOf(element);var LEVELS_UP2=5;var WIDEST_BOX=80;function ancestorsOf(element){const ancestors=[];for(let each=flatParent(element);each&&localNameOf(each)!=="body"&&ancestors.
length<LEVELS_UP2;each=flatParent(each)){ancestors.push(each)}return ancestors}function shellsOf(field){const ancestors=ancestorsOf(field).filter(each=>!isSliver(
each)&&isShown(each));const isAnother=each=>each!==field&&FIELD_ROLES.has(roleOf(each))&&isShown(each)&&attributeOf(each,"aria-hidden")!=="true";const tallest=2*
Math.max(boxOf(field).height,20);const fits=(shell,at)=>boxOf(shell).height<=tallest||at===0&&(isSliver(field)||!isShown(field));const end=ancestors.findIndex((shell,at)=>!fits(
shell,at)||[...flatDescendants(shell)].some(isAnother));return ancestors.slice(0,end<0?3:Math.min(end,3))}function chosenTextOf(control){const shell=control instanceof
HTMLInputElement?shellsOf(control).findLast(each=>!each.querySelector("label")):control;return shell instanceof HTMLElement?builtIn(shell,"innerText").slice(0,1e3):
""}function rangeOf(slider){if(roleOf(slider)!=="slider"||slider instanceof HTMLInputElement)return null;const[now,min,max]=[["now",NaN],["min",0],["max",100]].
map(([name,usual])=>Number(attributeOf(slider,`aria-value${name}`)??usual));if(![now,min,max].every(Number.isFinite))return null;const isUpright=attributeOf(slider,
"aria-orientation")==="vertical";const lengthOf=each=>boxOf(each)[isUpright?"height":"width"];const isThumb=boxOf(slider).width<3*boxOf(slider).height&&boxOf(slider).
height<3*boxOf(slider).width;const track=isThumb?ancestorsOf(slider).find(each=>lengthOf(each)>3*lengthOf(slider)):void 0;const length=track?lengthOf(track):0;const across=getComputedStyle(
slider).direction==="rtl"?-length:length;return{now,min,max,travel:isUpright?{x:0,y:-length}:{x:across,y:0}}}var takesOneCharacter=box=>box.maxLength===1||box.size===
1||box.autocomplete==="one-time-code";function boxesFrom(field){const isBox=each=>each instanceof HTMLInputElement&&/^(text|tel|number|password)$/.test(each.type)&&
each.value.length<=1&&boxOf(each).width<=WIDEST_BOX&&!isSliver(each);if(!isBox(field))return[];const controlsIn=holder=>[...flatDescendants(holder)].filter(each=>USABLE_ROLES.
has(roleOf(each))&&isRendered(each));let levels=0;const row=flatClosest(flatParent(field),each=>++levels>3||controlsIn(each).filter(isBox).length>=3);const following=row&&
levels<=3?controlsIn(row):[];const from=following.slice(Math.max(following.indexOf(field),0));const end=from.findIndex(each=>!isBox(each));return end<0?from:from.
slice(0,end)}var FRACTIONS=[.5,.25,.75,.06,.94];var ALIGNMENTS=["center","end","start"];var lastLanding;var lastAimedAt=()=>lastLanding?.deref()??null;var activatedBy=element=>flatClosest(
element,each=>USABLE_ROLES.has(roleOf(each))||/^(label|i?frame)$/.test(localNameOf(each)));function drawnBoxes(element,depth=0){const own=(element instanceof HTMLAreaElement?
[boxOfArea(element)]:[...boxesOf(element)]).filter(hasArea);if(own.length>0||depth>8)return own;return flatChildren(element).slice(0,20).flatMap(child=>{if(isElementNode(
child))return drawnBoxes(child,depth+1);const range=new Range;range.selectNode(child);return[...range.getClientRects()].filter(hasArea)})}function*pointsOn(element){
const onScreen=drawnBoxes(element).map(box=>{const[left,top2]=[Math.max(box.left,0),Math.max(box.top,0)];const[right,bottom]=[Math.min(box.right,innerWidth),Math.
min(box.bottom,innerHeight)];return new DOMRect(left,top2,right-left,bottom-top2)}).filter(hasArea).slice(0,4);for(const down of FRACTIONS){for(const across of FRACTIONS){
for(const box of onScreen)yield{x:box.x+box.width*across,y:box.y+box.height*down}}}}var saysTheSame=(inner,outer)=>/\S/.test(rawTextOf(inner))&&rawTextOf(inner).
trim()===rawTextOf(outer).trim();function probe(surface,target,points){const found={};const labels=labelsFor(target);for(const point of points){const element=deepestAt(
point.x,point.y);if(!element)continue;const owner=[target,surface,...labels].find(each=>flatContains(each,element));if(!owner&&roleOf(element)==="file"&&Number(
getComputedStyle(element).opacity)<.1)return{landing:{...point,element}};if(!owner){found.cover??=element;continue}const inner=activatedBy(element);if(!inner||inner===
target||flatContains(inner,owner))return{landing:{...point,element}};if(owner===target&&saysTheSame(inner,target))return{landing:{...point,element}};if(owner===
target)found.nested??={...point,element}}return found}function mayBeMoving(element){const animated=new Set(runningAnimations().map(({effect})=>effect?.target));
return flatClosest(element,each=>animated.has(each)||wasJustRestyled(each))||askHook("status")?.framing}async function isMoving(element){if(!mayBeMoving(element))
return false;const before=boxOf(element);for(let frames=0;frames<2;frames++){await nextFrame();const now=boxOf(element);const drift=[now.left-before.left,now.top-
before.top,now.right-before.right,now.bottom-before.bottom];if(Math.abs(drift[0]+drift[2])+Math.abs(drift[1]+drift[3])>1)return true}return false}function describeCover(cover,target){
let dialog;let overlay=cover;for(let each=cover;each&&!flatContains(each,target);each=flatParent(each)){if(roleOf(each).endsWith("dialog"))dialog??=each;if(/fixed|absolute|sticky/.
test(getComputedStyle(each).position))overlay=each}const isOpenDialog=element=>roleOf(element).endsWith("dialog")&&isShown(element)&&!flatContains(element,target);
const controlsIn=element=>[...flatDescendants(element)].filter(each=>(USABLE_ROLES.has(roleOf(each))||hasListener(each))&&isShown(each));dialog??=[...flatDescendants(
overlay)].find(isOpenDialog);if(!dialog&&(flatContains(cover,target)||controlsIn(overlay).length===0)){const box=boxOf(overlay);if(box.width*box.height>innerWidth*
innerHeight/2||flatContains(cover,target)){dialog=[...flatDescendants(document)].findLast(isOpenDialog)}}const by=dialog??overlay;const controls=flatContains(by,
target)?[]:controlsIn(by).slice(0,5);return{state:"covered",by:labelOf(by),controls:controls.map(labelOf)}}async function reach(surface,target,points,scroll){if(await isMoving(
surface))return{state:"moving"};const start=boxOf(surface);let found=probe(surface,target,points());const fits=start.height<=innerHeight&&start.width<=innerWidth;
const centre={x:start.x+start.width/2,y:start.y+start.height/2};const centreOff=centre.x<0||centre.y<0||centre.x>=innerWidth||centre.y>=innerHeight;if(fits&&centreOff&&
hasArea(start))found={};for(const block of ALIGNMENTS){if(found.landing||found.nested)break;scroll(block);const again=probe(surface,target,points());found={...again,
cover:found.cover&&!flatContains(found.cover,surface)&&block!=="center"?found.cover:again.cover}}const landing=found.landing??found.nested;if(!landing)return found.
cover?describeCover(found.cover,target):{state:"outside"};const end=boxOf(surface);lastLanding=new WeakRef(landing.element);const scrolled=end.x!==start.x||end.
y!==start.y;return{state:"ready",x:landing.x,y:landing.y,hit:idOf(landing.element),scrolled}}function drawnAround(field){if(!/^(textbox|searchbox|combobox|slider)$/.
test(roleOf(field))||!isRendered(field))return[];const editor=drawnEditorOf(field);if(editor)return[editor];const parent=flatParent(field);const holder=parent&&
isClippedAway(getComputedStyle(parent))?flatParent(parent):parent;return isShown(field)||holder&&isShown(holder)?shellsOf(field):[]}function hoverableAround(element){
const isOnPage=each=>isShown(each)&&hasArea(boxOf(each))&&boxOf(each).right+scrollX>0&&boxOf(each).bottom+scrollY>0;const around2=flatClosest(flatParent(element),
isOnPage);return around2&&!/^(html|body)$/.test(localNameOf(around2))?labelOf(around2):null}async function aimAt(target,allowDisabled){const isDrawn=each=>isShown(
each)&&drawnBoxes(each).length>0;const surfaces=[target,...labelsFor(target),...drawnAround(target)].filter(isDrawn);if(roleOf(target)==="combobox")surfaces.sort(
(a,b)=>Number(localNameOf(a)==="label")-Number(localNameOf(b)==="label"));if(surfaces.length===0)return{state:"hidden"};if(!allowDisabled&&isDisabled(target))return{
state:"disabled"};let obstacle;for(const surface of surfaces){const scroll=block=>bringIntoView(boxedPart(surface),block);const readiness=await reach(surface,target,
()=>pointsOn(surface),scroll);if(readiness.state==="ready"||readiness.state==="moving")return readiness;obstacle??=readiness}return obstacle??{state:"hidden"}}function boxedPart(element){
const hasBox=each=>boxesOf(each).length>0;if(hasBox(element))return element;for(const inner of flatDescendants(element))if(hasBox(inner))return inner;return flatClosest(
element,hasBox)??element}async function projectPoint(owner,{x,y}){if(!owner||!isRendered(owner))return{state:"hidden"};const points=()=>{const point=frameMatrix(
owner).transformPoint({x,y});return[{x:point.x,y:point.y}]};return reach(owner,owner,points,block=>{bringIntoView(owner,block);const[point]=points();if(builtIn(
document,"elementFromPoint")(point.x,point.y))return;scrollBy({left:point.x-innerWidth/2,top:point.y-innerHeight/2,behavior:"instant"})})}var isHandled=(editor,type,clipboardData)=>!builtIn(editor,"dispatchEvent")(new ClipboardEvent(type,{clipboardData,bubbles:true,cancelable:true,composed:true}));
function tapKey(editor,init){for(const type of["keydown","keyup"]){builtIn(editor,"dispatchEvent")(new KeyboardEvent(type,{...init,bubbles:true,cancelable:true,
composed:true}))}return nextTask()}function pasteInto(editor,text){const data=new DataTransfer;data.setData("text/plain",text);return isHandled(editor,"paste",data)}
async function copyAll(editor){builtIn(editor,"focus")({preventScroll:true});await tapKey(editor,{key:"a",code:"KeyA",keyCode:65,[/Mac/.test(navigator.platform)?
"metaKey":"ctrlKey"]:true});const data=new DataTransfer;isHandled(editor,"copy",data);const text=data.types.includes("text/plain")?data.getData("text/plain"):editor instanceof
HTMLTextAreaElement?editor.value:null;await tapKey(editor,{key:"ArrowRight",code:"ArrowRight",keyCode:39});return text}var tray;var fileTray=()=>tray=Object.assign(builtIn(document,"createElement")("input"),{type:"file",multiple:true});async function dropFiles(zone){const dataTransfer=new DataTransfer;
for(const file of tray?.files??[])dataTransfer.items.add(file);tray=void 0;const{x,y,width,height}=boxOf(zone);const init={dataTransfer,clientX:x+width/2,clientY:y+
height/2,bubbles:true,cancelable:true,composed:true};const isCancelled=type=>!builtIn(zone,"dispatchEvent")(new DragEvent(type,init));isCancelled("dragenter");await nextFrame();
const isZone=isCancelled("dragover");return isCancelled(isZone?"drop":"dragleave")&&isZone}var leftField;function fieldKind(element){if(isCodeEditor(element))return"code";if(element instanceof HTMLTextAreaElement)return"multiline";if(element instanceof
HTMLSelectElement)return"select";if(element instanceof HTMLInputElement){const{type}=element;if(type==="checkbox"||type==="radio"||type==="file")return type;if(/^(date|time|datetime-local|month|week|range|color)$/.
test(type))return"value";return/^(button|submit|reset|image|hidden)$/.test(type)?"other":"text"}if(isEditingHost(element))return"editable";const role=roleOf(element);
if(/checkbox|switch/.test(role))return"checkbox";return/radio$/.test(role)?"radio":"other"}var isWidget=element=>/^(combobox|listbox|slider|spinbutton)$/.test(roleOf(
element));function controlNamedBy(element){const id=attributeOf(element,"id");const named=id?[...builtIn(treeRootOf(element),"querySelectorAll")(`[aria-labelled\
by~="${CSS.escape(id)}"]`)]:[];const controls=named.filter(each=>(fieldKind(each)!=="other"||isWidget(each))&&roleOf(each)!=="listbox");return controls.length===
1?controls[0]:null}function controlFor(element){if(fieldKind(element)!=="other")return element;const owner=flatClosest(element,each=>isEditingHost(each)||matchesSelector(
each,"label,select,a[href],button"));if(owner&&fieldKind(owner)!=="other")return owner;if(matchesSelector(element,"html,body"))return element;const holder=owner instanceof
HTMLLabelElement&&owner.control||element;if(fieldKind(holder)!=="other")return holder;const inside=[...flatDescendants(holder)];const fields=inside.filter(each=>fieldKind(
each)!=="other");const drawn2=fields.filter(each=>isRendered(each)&&attributeOf(each,"aria-hidden")!=="true");const widgets=isWidget(holder)?[holder]:inside.filter(
each=>isWidget(each)&&isRendered(each));const candidates=[drawn2,widgets,fields.filter(each=>/checkbox|radio|file/.test(fieldKind(each)))].find(some=>some.length>
0)??[];if(candidates.length===1)return candidates[0];return controlNamedBy(owner instanceof HTMLLabelElement?owner:element)??fileInputOver(holder)??holder}function fileInputOver(element){
const{x,y,width,height}=boxOf(element);const over2=deepestAt(x+width/2,y+height/2);return over2&&fieldKind(over2)==="file"?over2:null}function offersOptions(input){
const says=each=>matchesSelector(each,"[role=combobox],[role=listbox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]");let levels=0;const widget=flatClosest(
input,each=>says(each)||++levels>2);return widget!==null&&says(widget)&&!flatClosest(input,each=>roleOf(each)==="search")}var optionsOf=control=>control instanceof
HTMLInputElement?control.list?.options:control instanceof HTMLSelectElement?control.options:null;function describeField(element){const control=controlFor(element);
const label=labelOf(control);const kind=fieldKind(control);const has=name=>attributeOf(control,name)!==null;const boxes=kind==="text"?boxesFrom(control):[];const isSelect=kind===
"text"?offersOptions(control):/^(combobox|listbox)$/.test(label.role);const value=shownValueOf(control,kind==="editable"?"textbox":label.role);const secret=kind!==
"other"&&isSecretField(control);if(secret)disclose(value);return{...label,kind,type:control instanceof HTMLInputElement?control.type:"",value:/^(grid)?cell$/.test(
label.role)?rawTextOf(control):value,boxes:boxes.every(takesOneCharacter)?boxes.map(idOf):[],row:boxes.map(box=>box.value).join(""),chosen:isSelect&&kind!=="sel\
ect"?chosenTextOf(control):null,expanded:attributeOf(control,"aria-expanded")==="true",range:rangeOf(control),secret,facts:kind==="text"?entryFacts(control):null,
checked:isToggleInput(control)?control.checked:attributeOf(control,"aria-checked")==="true",disabled:isDisabled(control),readonly:has("readonly")||attributeOf(control,
"aria-readonly")==="true",multiple:has("multiple")||attributeOf(control,"aria-multiselectable")==="true",options:[...optionsOf(control)??[]].map(option=>({value:option.
value,label:option.label,selected:option.selected,disabled:option.matches(":disabled")}))}}function focusElement(element,select){const hadFocus=deepestFocus()===
element;builtIn(element,"focus")?.();if(!hadFocus&&matchesSelector(element,"html,body")&&!isEditingHost(element)){deepestFocus()?.blur()}const focused=flatContains(
element,deepestFocus());const isAtStart=(element instanceof HTMLInputElement||element instanceof HTMLTextAreaElement)&&element.selectionEnd===0;const keepsCaret=hadFocus&&
(select==="end"||select==="onward"&&!isAtStart);if(!focused||!select||keepsCaret)return{focused};if(drawnEditorOf(element))return{focused};if(element instanceof
HTMLInputElement||element instanceof HTMLTextAreaElement){element.select();if(select!=="all")getSelection()?.modify("move","forward","documentboundary")}else if(isEditingHost(
element)){getSelection()?.selectAllChildren(element);if(select!=="all")getSelection()?.modify("move","forward","documentboundary")}return{focused}}function leaveField(field){
const focus=deepestFocus();if(!focus||matchesSelector(focus,"html,body"))return null;if(fieldKind(focus)==="text"&&!offersOptions(focus)){builtIn(focus,"dispatc\
hEvent")(new KeyboardEvent("keydown",{key:"Tab",code:"Tab",keyCode:9,bubbles:true,composed:true}))}builtIn(focus,"blur")();leftField=new WeakRef(flatContains(field,
focus)?focus:field);return null}function focusForKeys(){const focus=deepestFocus();if(!focus||matchesSelector(focus,"html,body"))leftField?.deref()?.focus({preventScroll:true});
return deepestFocus()}function forgetLeftField(){leftField=void 0}function announceChange(element){element.dispatchEvent(new Event("input",{bubbles:true,composed:true}));
element.dispatchEvent(new Event("change",{bubbles:true}))}function setInputValue(element,value){if(!(element instanceof HTMLInputElement)||fieldKind(element)!==
"value")return false;if(element.type==="color"){if(!/^#[\da-f]{6}$/i.test(value))return false}else if(element.type==="range"){if(!/^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.
test(value))return false}else{const trial=builtIn(document,"createElement")("input");trial.type=element.type;trial.value=value;if(value&&!trial.value)return false}
element.value=value;announceChange(element);return true}function chooseOptions(element,indexes){if(!(element instanceof HTMLSelectElement))return null;if(element.
multiple)for(const option of element.options)option.selected=indexes.includes(option.index);else element.selectedIndex=indexes[0]??-1;announceChange(element);return null}function idsInListOf(control){const named=element=>[...referredBy(element,"aria-controls"),...referredBy(element,"aria-owns")];let levels=0;const owner=flatClosest(
control,each=>named(each).length>0||++levels>2);const lists=(owner?named(owner):[]).filter(isRendered).map(list=>flatClosest(list,each=>hasArea(boxOf(each))));return lists.
flatMap(list=>list&&!flatContains(list,control)?idsInside(list):[])}function titleOf(option){const[line]=(builtIn(option,"innerText")??"").trim().split("\n");const sizeOf=element=>parseFloat(
getComputedStyle(element).fontSize);const small=[...flatDescendants(option)].find(inner=>sizeOf(inner)<sizeOf(option)&&/\S/.test(rawTextOf(inner)));const aside=small?
rawTextOf(small).trim():"";return collapse(aside&&line.trimEnd().endsWith(aside)?line.trimEnd().slice(0,-aside.length):line)}var scrolledList;async function scrollList(option){
const scrolls=each=>each.scrollHeight>each.clientHeight+4&&getComputedStyle(each).overflowY!=="visible";const list=option?flatClosest(option,each=>each!==option&&
scrolls(each)):scrolledList?.deref();scrolledList=list&&!list.matches("html,body")?new WeakRef(list):void 0;if(!list||!scrolledList)return false;const before=list.
scrollTop;list.scrollTo({top:option?0:before+list.clientHeight,behavior:"instant"});await nextFrame();await nextFrame();return Boolean(option)||list.scrollTop>before}var LAPSE_MS=45e3;var POINTER_EVENTS=["pointerdown","mousedown","pointerup","mouseup","click","auxclick","dblclick","contextmenu","drop"];var KEY_EVENTS=["keydo\
wn","keypress","keyup","beforeinput","textInput","paste"];var MODIFIER_KEY=/^(Shift|Control|Alt|AltGraph|Meta)$/;var tripwire=null;var formWorkedBy=element=>element instanceof
HTMLInputElement||element instanceof HTMLButtonElement?element.form:null;var takesText2=element=>isEditingHost(element)||element instanceof HTMLTextAreaElement||
element instanceof HTMLInputElement&&!/^(button|submit|reset|image|checkbox|radio)$/.test(element.type);function fingerprint(element){const form=formWorkedBy(element);
const written2=["type","href","formaction","formmethod","form","for","name"];return JSON.stringify([takesText2(element)?"":readingOf(element),written2.map(name=>attributeOf(
element,name)),form&&[attributeOf(form,"action"),attributeOf(form,"method")]])}function defaultButton(field){const form=formWorkedBy(field);const buttons=form?builtIn(
treeRootOf(form),"querySelectorAll")("button,input"):[];return[...buttons].find(each=>formWorkedBy(each)===form&&/^(submit|image)$/.test(each.type))}var workedBy=element=>activatedBy(
element)??flatClosest(element,hasListener);function landingOf(event){const[first]=event.composedPath();if(!(first instanceof Node)||!isElementNode(first))return builtIn(
document,"documentElement");if(shadowRootOf(first)?.mode!=="closed")return first;const byPointer=event instanceof MouseEvent&&tripwire?.input==="pointer";const inner=byPointer?
deepestAt(event.clientX,event.clientY):deepestFocus();return inner&&flatContains(first,inner)?inner:first}var readsTheSame=(wire,element)=>wire.judged.get(element)===
fingerprint(element);function allowsPointer(wire,target,event,landing){const first=wire.delivered===0;if(!(event instanceof MouseEvent))return MODIFIER_KEY.test(
event.key)||!first;if(!wire.strict&&!first)return true;const worked=activatedBy(landing);const onTarget=flatContains(target,landing)||worked!==null&&wire.judged.
has(worked);if(!wire.strict)return onTarget;if(worked&&wire.judged.has(worked))return readsTheSame(wire,worked);if(!first&&event.type!=="pointerdown"&&takesText2(
landing))return true;if(onTarget)return!worked&&readsTheSame(wire,target);if(first)return false;const other=workedBy(landing);if(event.type!=="pointerdown"&&(!other||
wire.around.has(other)))return true;return!builtIn(target,"isConnected")&&[...wire.judged.values()].includes(fingerprint(other??landing))}function allowsKeys(wire,target,event,landing){
if(event instanceof MouseEvent){if(event.type!=="click"&&event.type!=="contextmenu")return false;if(!wire.strict||landing instanceof HTMLInputElement&&landing.type===
"radio")return true;return readsTheSame(wire,landing)}if(event instanceof KeyboardEvent){if(MODIFIER_KEY.test(event.key))return true;if(event.type==="keyup")return true}
const focus=deepestFocus()??landing;const onTarget=focus===target||isEditingHost(target)&&flatContains(target,focus)&&!takesText2(focus);if(!onTarget)return false;
if(takesText2(target)&&declaresSecret(target)&&!wire.secret)return false;return!wire.strict||readsTheSame(wire,target)}function allowsRelease(wire,target,event,landing){
if(!(event instanceof MouseEvent))return true;if(event.type==="click"){const worked2=activatedBy(landing);return!worked2||wire.around.has(worked2)||readsTheSame(
wire,worked2)}const under=deepestAt(event.clientX,event.clientY)??landing;const worked=activatedBy(under);if(worked)return readsTheSame(wire,worked);if(wire.delivered>
0&&event.type!=="drop")return true;return flatContains(target,under)?readsTheSame(wire,target):builtIn(target,"isConnected")&&!takesText2(under)}function hasWorkedPopup(wire,landing){
const isPopup=each=>/^(listbox|menu)$/.test(roleOf(each));const[under,pressed]=[flatClosest(landing,isPopup),[...wire.around].find(isPopup)];return under?!wire.
around.has(under):pressed!==void 0&&!isRendered(pressed)}function countDelivery(wire,event){if(wire.input!=="keys"){if(event.type===(wire.input==="pointer"?"poi\
nterdown":"pointerup"))wire.delivered++}else if(event instanceof KeyboardEvent){if(MODIFIER_KEY.test(event.key))return;if(event.type==="keydown")wire.delivered++;
wire.inStroke=event.type!=="keyup";wire.strokeTypes=event.key!=="Enter"}else if(event.type==="beforeinput"&&!wire.inStroke){wire.delivered++}}function checkInput(event){
const wire=tripwire;if(wire?.input==="release"&&!wire.target&&event.type!=="drop"&&event.type!=="click")return;if(!wire||!event.isTrusted||performance.now()>wire.
lapsesAt)return;let allowed=false;try{if(!wire.tripped){forgetLabels();const landing=landingOf(event);const allows={pointer:allowsPointer,release:allowsRelease,
keys:allowsKeys}[wire.input];allowed=wire.target!==null&&allows(wire,wire.target,event,landing);if(allowed)return countDelivery(wire,event);const typed=wire.input===
"keys"&&!(event instanceof MouseEvent);if(wire.input==="pointer"&&wire.delivered>0&&hasWorkedPopup(wire,landing))return;wire.strayedTo=labelOf((typed?deepestFocus():
activatedBy(landing))??landing);if(typed&&wire.inStroke&&wire.strokeTypes)wire.delivered--}}finally{if(!allowed){wire.tripped=true;event.preventDefault();event.
stopImmediatePropagation()}}}function layTripwire(){for(const type of[...POINTER_EVENTS,...KEY_EVENTS])addEventListener(type,checkInput,true)}function setTripwire(target,input,strict){
layTripwire();const workable=[];const around2=new Set;if(target){const aimed=input==="pointer"&&flatContains(target,lastAimedAt())?lastAimedAt():null;const worked=[
activatedBy(target),activatedBy(aimed)];workable.push(target,...worked,...labelsFor(target),input==="keys"?defaultButton(target):null);for(const each of worked)
if(each)workable.push(each instanceof HTMLLabelElement?each.control:null);for(let each=flatParent(target);each;each=flatParent(each))around2.add(each)}tripwire=
{target,input,strict,judged:new Map(workable.flatMap(each=>each?[[each,strict?fingerprint(each):""]]:[])),around:around2,secret:target!==null&&takesText2(target)&&
declaresSecret(target),lapsesAt:performance.now()+LAPSE_MS,delivered:0,inStroke:false,strokeTypes:false,tripped:false,strayedTo:null};return null}function liftTripwire(){
const{delivered=0,strayedTo=null}=tripwire??{};const wasWatching=Boolean(tripwire?.target&&!/^(i?frame|embed|object)$/.test(localNameOf(tripwire.target)));tripwire=
null;return{delivered,strayedTo,wasWatching}}var CLEAR=[0,0,0,0];var known2=new Map;function drawn(css){const pen=new OffscreenCanvas(1,1).getContext("2d",{willReadFrequently:true});pen.fillStyle=css;pen.fillRect(
0,0,1,1);const[red,green,blue,alpha]=pen.getImageData(0,0,1,1).data;return[red,green,blue,alpha/255]}function colorOf(css){let color=known2.get(css);if(!color){
const[red,green,blue,alpha=1]=css.startsWith("rgb")?(css.match(/[\d.]+/g)??[]).map(Number):drawn(css);if(known2.size>1e3)known2.clear();known2.set(css,color=[red*
alpha,green*alpha,blue*alpha,alpha])}return color}var over=(top2,under,opacity=1)=>top2.map((value,at)=>(value+under[at]*(1-top2[3]))*opacity);var holdsPoint=(bounds,{
x,y})=>bounds.left<=x&&x<=bounds.right&&bounds.top<=y&&y<=bounds.bottom;function canvasColor(){const declared=builtIn(document,"querySelector")("meta[name=color\
-scheme]")?.getAttribute("content")??"";const{colorScheme}=getComputedStyle(builtIn(document,"documentElement"));const schemes=colorScheme==="normal"?declared:colorScheme;
const isDark=schemes.includes("dark")&&(!schemes.includes("light")||matchMedia("(prefers-color-scheme: dark)").matches);return colorOf(isDark?"rgb(18, 18, 18)":
"rgb(255, 255, 255)")}function colorsAt(element,point,styleOf=getComputedStyle){const own=styleOf(element);let[text,background]=[colorOf(own.webkitTextFillColor),
CLEAR];let ground=null;if(text[3]===0||own.textShadow!=="none"||parseFloat(own.webkitTextStrokeWidth)>0)return null;for(let each=element;each;each=flatParent(each)){
const style=styleOf(each);if(!/^(none|drop-shadow.*)$/.test(style.filter)||style.mixBlendMode!=="normal")return null;let fill=background[3]<1?colorOf(style.backgroundColor):
CLEAR;const hasPicture=background[3]<1&&style.backgroundImage!=="none";if((fill[3]>0||hasPicture)&&!matchesSelector(each,"html,body")&&!holdsPoint(boxOf(each),point))
fill=CLEAR;else if(hasPicture)return null;if(fill[3]===1)ground??=each;const opacity=Number(style.opacity);if(fill[3]>0||opacity<1)[text,background]=[over(text,
fill,opacity),over(background,fill,opacity)]}const canvas=background[3]<1?canvasColor():CLEAR;const flat=color=>over(color,canvas).slice(0,3).map(Math.round);return{
text:flat(text),background:flat(background),ground}}function luminance(color){const[red,green,blue]=color.map(value=>value/255).map(value=>value<=.04045?value/12.92:
((value+.055)/1.055)**2.4);return .2126*red+.7152*green+.0722*blue}function contrastOf({text,background},style){const[dark,light]=[luminance(text),luminance(background)].
sort((a,b)=>a-b);const isLarge=parseFloat(style.fontSize)>=(Number(style.fontWeight)>=700?18.66:24);return{text,background,ratio:(light+.05)/(dark+.05),least:isLarge?
3:4.5}}var PICTURES=/^(img|svg|canvas|video|iframe|object)$/;var TEXTLESS_INPUTS=/^(hidden|range|color|checkbox|radio|image|file)$/;var BAND_PX=40;var MOST_IN_BAND=300;
var middleOf=({left,top:top2,right,bottom})=>({x:(left+right)/2,y:(top2+bottom)/2});var isFilled=style=>colorOf(style.backgroundColor)[3]>0||style.backgroundImage!==
"none";var paints=(survey,{element})=>PICTURES.test(localNameOf(element))||isFilled(survey.styleOf(element));var hasPaintingPseudo=(element,line)=>["::before","\
::after"].some(pseudo=>{const style=getComputedStyle(element,pseudo);const area=parseFloat(style.width)*parseFloat(style.height);return style.content!=="none"&&
style.position==="absolute"&&isFilled(style)&&4*area>(line.right-line.left)*(line.bottom-line.top)});var isSwitchedOff=element=>flatClosest(element,each=>isDisabled(
each)||each instanceof HTMLLabelElement&&each.control&&isDisabled(each.control));var textsInFields=survey=>survey.elements.flatMap(({element,box,frame})=>{const isInput=element instanceof
HTMLInputElement&&!TEXTLESS_INPUTS.test(element.type);const isField=isInput||element instanceof HTMLTextAreaElement||element instanceof HTMLSelectElement;const isShown2=isField&&
box.width>2&&box.height>2&&overlapOf(box,frame.reach)&&!isSecretField(element);return isShown2&&element.value?[{element,words:element.value,lines:[box],frame}]:
[]});function faintTexts(survey){const found=new Map;let painters;for(const{element,lines,frame}of[...survey.texts,...textsInFields(survey)]){const point=middleOf(
lines[0]);const colors=found.has(element)?null:colorsAt(element,point,survey.styleOf);const contrast=colors&&contrastOf(colors,survey.styleOf(element));if(!contrast||
contrast.ratio>=contrast.least||isSwitchedOff(element))continue;painters??=survey.elements.filter(drawn2=>paints(survey,drawn2));const{ground}=colors;const intrudes=other=>holdsPoint(
other.box,point)&&holdsPoint(other.frame.sight,point)&&(other.frame.layer===frame.layer||!other.frame.layer)&&!flatContains(other.element,element)&&(!ground||flatContains(
ground,other.element));const nearest=flatClosest(element,each=>hasPaintingPseudo(each,lines[0])||each===ground);if(painters.some(intrudes)||nearest&&hasPaintingPseudo(
nearest,lines[0]))continue;found.set(element,{kind:"low_contrast",at:element,contrast})}return[...found.values()]}function isMeantToCut(survey,{element,frame}){
for(let each=element;each;each=each===frame.cutter?null:flatParent(each)){const{textOverflow,webkitLineClamp,maskImage}=survey.styleOf(each);if(textOverflow!=="\
clip"||webkitLineClamp!=="none"||maskImage!=="none")return true}return frame.isMoved}function clippedTexts(survey){const found=new Map;for(const text of survey.
texts){const{reach:reach2,cutter}=text.frame;const lostOf=line=>{const across=Math.max(reach2.left-line.left,line.right-reach2.right);const down=Math.max(reach2.
top-line.top,line.bottom-reach2.bottom);return Math.max(across>line.height/4?across:0,down>line.height/3?down:0)};const px=cutter&&!found.has(cutter)?text.lines.
reduce((most,line)=>Math.max(most,lostOf(line)),0):0;if(cutter&&px>0&&!isMeantToCut(survey,text))found.set(cutter,{kind:"clipped_text",at:text.element,other:cutter,
px})}return[...found.values()]}var areApart=(survey,a,b)=>[[a,b],[b,a]].some(([one,other])=>{const filled=flatClosest(one,each=>colorOf(survey.styleOf(each).backgroundColor)[3]>
.7||survey.styleOf(each).backgroundImage!=="none");return filled&&!flatContains(filled,other)&&!holdsOverflowOf(survey,filled,other)});function holdsOverflowOf(survey,filled,other){
const isLifted=(one,against)=>{const lifted=flatClosest(one,each=>survey.styleOf(each).position!=="static"||survey.styleOf(each).zIndex!=="auto");return lifted!==
null&&!flatContains(lifted,against)};const isBare=!flatClosest(other,each=>isFilled(survey.styleOf(each))&&!flatContains(each,filled));return isBare&&!isLifted(
filled,other)}function overlappingTexts(survey){const bands=new Map;const found=new Map;for(const text of survey.texts){for(const{left,right,top:top2,height}of text.
lines){const letters=overlapOf({left,right,top:top2+.25*height,bottom:top2+.8*height},text.frame.sight);if(!letters)continue;for(const number of new Set([letters.
top,letters.bottom].map(y=>Math.floor(y/BAND_PX)))){const band=bands.get(number)??[];for(const[other,theirs]of band){const shared=overlapOf(letters,theirs);if(!shared||
shared.right-shared.left<height/2||shared.bottom-shared.top<height/5)continue;const isPair=other.element!==text.element&&other.words!==text.words&&other.frame.layer===
text.frame.layer;if(!isPair||found.has(text.element)||areApart(survey,text.element,other.element))continue;found.set(text.element,{kind:"overlapping_text",at:text.
element,other:other.element})}if(band.length<MOST_IN_BAND)bands.set(number,[...band,[text,letters]])}}}return[...found.values()]}var CLASSES_SHOWN=3;var pageArea=({left,top:top2,right,bottom})=>[left+scrollX,top2+scrollY,right-left,bottom-top2];function tagOf(element){const id=attributeOf(
element,"id");const classes=wordsIn(attributeOf(element,"class")).slice(0,CLASSES_SHOWN);return clip([localNameOf(element)+(id?`#${id}`:""),...classes].join("."),
80)}var sightingOf=element=>({...labelOf(element),tag:tagOf(element),area:pageArea(boxOf(element))});var MOST_ELEMENTS=2e4;var EVERYWHERE={left:-Infinity,top:-Infinity,right:Infinity,bottom:Infinity};var OPAQUE_TAGS=/^(svg|select|textarea|iframe|canvas|video|audio|object|math)$/;
function limit(reach2,box,overflow,start,end){if(overflow==="visible")return;const scrolls=/auto|scroll/.test(overflow)&&box[end]>reach2[start]&&box[start]<reach2[end];
reach2[start]=scrolls?-Infinity:Math.max(reach2[start],box[start]);reach2[end]=scrolls?Infinity:Math.min(reach2[end],box[end])}function frameInside(frame,element,style,box){
if(style.overflow==="visible"||flowsInline(style.display))return frame;const reach2={...frame.reach};if(/^(html|body)$/.test(localNameOf(element))){if(!/hidden|clip/.
test(style.overflowX))return frame;return{...frame,reach:{...reach2,left:0,right:innerWidth},cutter:element}}limit(reach2,box,style.overflowX,"left","right");limit(
reach2,box,style.overflowY,"top","bottom");const sight=overlapOf(frame.sight,box)??new DOMRect;return{...frame,reach:reach2,sight,cutter:element,isMoved:false,isPaned:true}}
function surveyPage(){const styles=new Map;const styleOf=element=>styles.get(element)??getComputedStyle(element);const survey={elements:[],clearInputs:[],texts:[],
isWhole:true,styleOf};const isLeftward=getComputedStyle(builtIn(document,"documentElement")).direction==="rtl";const reach2={...EVERYWHERE,top:-scrollY,left:isLeftward?
-Infinity:-scrollX};const page={reach:reach2,sight:EVERYWHERE,cutter:null,layer:null,isMoved:false,isPaned:false};const range=new Range;const stack=[[builtIn(document,
"documentElement"),page,page,null]];for(let next=stack.pop();next;next=stack.pop()){const[element,inFlow,positioned,parent]=next;const style=getComputedStyle(element);
if(style.opacity==="0"&&element instanceof HTMLInputElement&&isRendered(element))survey.clearInputs.push(element);if(style.display==="none"||style.opacity==="0"||
isClippedAway(style))continue;if(styles.set(element,style).size>MOST_ELEMENTS)return{...survey,isWhole:false};const{position}=style;const box=boxOf(element);let frame=position===
"absolute"?positioned:inFlow;if(position==="fixed")frame={...page,reach:{left:0,top:0,right:innerWidth,bottom:innerHeight},isPaned:true};if(position==="fixed"||
position==="sticky")frame={...frame,layer:element};const isMoved=style.transform!=="none"||style.translate!=="none"||style.rotate!=="none";if(isMoved)frame={...frame,
isMoved};const isVisible=style.visibility==="visible";const drawn2={element,box,frame,parent};if(isVisible)survey.elements.push(drawn2);if(OPAQUE_TAGS.test(localNameOf(
element))||style.contentVisibility==="hidden")continue;const inside=frameInside(frame,element,style,box);const children=drawnChildren(element);for(const child of isVisible?
children:[]){if(nodeTypeOf(child)!==Node.TEXT_NODE||!/[\p{L}\p{N}]/u.test(child.nodeValue??""))continue;range.selectNode(child);const lines=[...range.getClientRects()].
filter(line=>line.width>0&&line.height>0);const isSeen=line=>{const seen=overlapOf(line,inside.reach);return seen&&seen.right-seen.left>1.5&&seen.bottom-seen.top>
1.5};if(lines.some(isSeen))survey.texts.push({element,words:child.nodeValue??"",lines,frame:inside})}const holdsPositioned=position!=="static"||isMoved;for(const child of children.
filter(isElementNode).reverse())stack.push([child,inside,holdsPositioned?inside:positioned,drawn2])}return survey}var MOST_CULPRITS=3;var isShrunk=width=>width>screen.width+1&&(visualViewport?.scale??1)<1;function overflowing(survey){const root=builtIn(document,"documentEle\
ment");const{clientWidth,scrollWidth}=builtIn(document,"scrollingElement")??root;const isTop=window===top;if(isTop&&isShrunk(clientWidth)){const isTooWide=drawn2=>drawn2!==
null&&!drawn2.frame.isPaned&&["width","min-width"].map(name=>String(builtIn(drawn2.element,"computedStyleMap")().get(name))).some(size=>size.endsWith("px")&&parseFloat(
size)>screen.width);const wide=survey().elements.filter(drawn2=>drawn2.box.width>screen.width&&isTooWide(drawn2)&&!isTooWide(drawn2.parent));const culprits2=wide.
slice(0,MOST_CULPRITS).map(({element,box})=>({kind:"overflow",at:element,px:box.width-screen.width,width:screen.width}));return[{kind:"no_viewport",at:root,px:clientWidth,
width:screen.width},...culprits2]}if(!isTop||scrollWidth<=clientWidth+1)return[];const isLeftward=getComputedStyle(root).direction==="rtl";const beyond=box=>isLeftward?
-(box.left+scrollX):box.right+scrollX-clientWidth;const sticksOut=drawn2=>drawn2!==null&&!drawn2.frame.isPaned&&!drawn2.frame.cutter&&drawn2.box.height>0&&beyond(
drawn2.box)>1;const{elements,texts}=survey();const boxes=elements.filter(drawn2=>sticksOut(drawn2)&&!sticksOut(drawn2.parent));const spills=texts.filter(({frame})=>!frame.
isPaned&&!frame.cutter).flatMap(({element,lines})=>lines.map(box=>({element,box})));const culprits=(boxes.length>0?boxes:spills).map(({element,box})=>({at:element,
px:beyond(box)}));const worst=culprits.filter(({px})=>px>1).sort((a,b)=>b.px-a.px);return worst.slice(0,MOST_CULPRITS).map(culprit=>({kind:"overflow",width:clientWidth,
...culprit}))}var MOST_OF_A_KIND=500;var isUnspoken=element=>flatClosest(element,each=>attributeOf(each,"aria-hidden")==="true"||attributeOf(each,"inert")!==null);function unnamed(survey){
const lacksName=element=>{const role=roleOf(element);const isBareImage=localNameOf(element)==="img"&&role==="img"&&attributeOf(element,"alt")===null;const isControl=USABLE_ROLES.
has(role)&&(attributeOf(element,"contenteditable")===null||attributeOf(element,"role")!==null);return(isControl||isBareImage)&&!namingOf(element,role).name&&!isUnspoken(
element)};return[...survey.elements.map(({element})=>element),...survey.clearInputs].filter(lacksName).map(at=>({kind:localNameOf(at)==="img"?"no_alt":"no_name",
at}))}var brokenImages=survey=>survey.elements.flatMap(({element})=>element instanceof HTMLImageElement&&element.complete&&element.naturalWidth===0&&element.currentSrc?
[{kind:"broken_image",at:element,url:element.currentSrc.slice(0,4096)}]:[]);function blankness(survey){const shows=drawn2=>!/^(html|body)$/.test(localNameOf(drawn2.
element))&&hasArea(drawn2.box)&&paints(survey,drawn2);const isBlank=window===top&&survey.texts.length===0&&!showsText()&&!survey.elements.some(drawn2=>shows(drawn2)||
USABLE_ROLES.has(roleOf(drawn2.element)));return isBlank&&survey.clearInputs.length===0?[{kind:"blank",at:builtIn(document,"documentElement")}]:[]}function checkPage({
onlyWidth}){let surveyed;const survey=()=>surveyed??=surveyPage();const finders=onlyWidth||innerWidth===0?[]:[blankness,clippedTexts,overlappingTexts,brokenImages,
unnamed,faintTexts];const lists=[overflowing(survey),...finders.map(find=>find(survey()))];const flaws=lists.flatMap(list=>list.slice(0,MOST_OF_A_KIND));return{
flaws:flaws.map(({at,other,...rest})=>({...rest,at:sightingOf(at),other:other&&other!==at?sightingOf(other):null})),isWhole:(surveyed?.isWhole??true)&&lists.every(
list=>list.length<=MOST_OF_A_KIND)}}var SPOTS=[[.5,.5],[.1,.15],[.9,.15],[.1,.85],[.9,.85]];function hiderOf(element){const cause=each=>{const style=getComputedStyle(each);const parent=flatParent(
each);const startsHiding=style.visibility!=="visible"&&(!parent||getComputedStyle(parent).visibility==="visible");if(startsHiding&&getComputedStyle(element).visibility!==
"visible")return`visibility: ${style.visibility}`;return style.display==="none"&&"display: none"||style.opacity==="0"&&"opacity: 0"||isClippedAway(style)&&"a cl\
ip"};const hider=flatClosest(element,cause);return hider&&{by:sightingOf(hider),how:cause(hider)||"",share:1}}var areaOf=bounds=>bounds?(bounds.right-bounds.left)*
(bounds.bottom-bounds.top):0;function cutterOf(element,box){for(const pane of panesAround(element)){const share=1-areaOf(overlapOf(box,boxOf(pane)))/areaOf(box);
if(share>.01)return{by:sightingOf(pane),how:`overflow: ${getComputedStyle(pane).overflow}`,share}}return null}function coverOf(element){const positions=[];for(let each=flatParent(
element);each;each=flatParent(each))positions.push({each,left:each.scrollLeft,top:each.scrollTop});if(areaOf(overlapOf(boxOf(element),new DOMRect(0,0,innerWidth,
innerHeight)))<areaOf(boxOf(element))/2)bringIntoView(element,"center");const{x,y,width,height}=boxOf(element);const hits=SPOTS.map(([across,down])=>deepestAt(x+
across*width,y+down*height));for(const{each,left,top:top2}of positions)builtIn(each,"scrollTo")({left,top:top2,behavior:"instant"});const covers2=hits.filter(hit=>hit!==
null&&!flatContains(element,hit)&&!flatContains(hit,element));if(!covers2[0])return null;const isLifted=each=>getComputedStyle(each).position!=="static"&&!flatContains(
each,element);const cover=flatClosest(covers2[0],isLifted)??covers2[0];const{position,zIndex}=getComputedStyle(cover);return{by:sightingOf(cover),how:`position:\
 ${position}; z-index: ${zIndex}`,share:covers2.length/SPOTS.length}}function animatedStyles(element){const frames=builtIn(element,"getAnimations")().flatMap(({
effect})=>effect instanceof KeyframeEffect?effect.getKeyframes():[]);return[...new Set(frames.flatMap(Object.keys))].filter(key=>!/^(offset|computedOffset|easing|composite)$/.
test(key)).join(", ")}function longhandsOf(element,names){const{direction,writingMode}=getComputedStyle(element);const[start,end]=direction==="rtl"?["right","le\
ft"]:["left","right"];const sides={"inline-start":start,"inline-end":end,"block-start":"top","block-end":"bottom","inline-size":"width","block-size":"height"};const physical=name=>writingMode===
"horizontal-tb"?Object.entries(sides).reduce((all,[logical,side])=>all.replace(logical,side),name).replace(/^inset-/,""):name;const{style}=builtIn(document,"cre\
ateElementNS")("http://www.w3.org/1999/xhtml","div");const expand=name=>{style.cssText="";style.setProperty(name,"initial");return name==="all"?[name]:[...style].
map(physical)};return Object.fromEntries(names.map(name=>[name,expand(name)]))}function measure(element,styles){const box=boxOf(element);const style=getComputedStyle(
element);const hidden=hiderOf(element);const isDrawn=hasArea(box)&&!hidden;const colors=isDrawn&&rawTextOf(element)?.trim()?colorsAt(element,middleOf(box)):null;
const[width,height]=["Width","Height"].map(side=>builtIn(element,`scroll${side}`)-builtIn(element,`client${side}`));return{at:sightingOf(element),animated:animatedStyles(
element),isClickThrough:style.pointerEvents==="none",computed:styles.map(name=>style.getPropertyValue(name).slice(0,500)),excess:flowsInline(style.display)?[0,0]:
[width,height],contrast:colors&&contrastOf(colors,style),hidden,cut:isDrawn?cutterOf(element,box):null,covered:isDrawn?coverOf(element):null}}var MOST_PLACES=3e3;function isCovered(element){const{x,y}=middleOf(boxOf(element));const hit=deepestAt(x,y);return hit!==null&&!flatContains(element,hit)&&!flatContains(
hit,element)}function listPlaces({controls}){const survey=surveyPage();const words=new Map;for(const text of survey.texts)words.set(text.element,(words.get(text.
element)??"")+` ${text.words}`);const wanted=new Set(controls.map(elementWithId));const reply={things:[],controls:[],frames:[],scroll:[scrollX,scrollY]};for(const drawn2 of survey.
elements){const{element,box,frame}=drawn2;const shown=hasArea(box)&&overlapOf(box,frame.sight);if(!shown)continue;const area=pageArea(shown);const child=frameIdOf(
element);if(child)reply.frames.push([child,pageArea(new DOMRect(box.x+element.clientLeft,box.y+element.clientTop,element.clientWidth,element.clientHeight))]);if(wanted.
has(element)&&!isCovered(element))reply.controls.push([idOf(element),area]);if(reply.things.length===MOST_PLACES)continue;const role=roleOf(element);const isNamed=USABLE_ROLES.
has(role)||role==="img";if(!isNamed&&!words.has(element)&&!paints(survey,drawn2)&&survey.styleOf(element).borderStyle==="none")continue;const name=isNamed?readingOf(
element).name:collapse(words.get(element)??"");reply.things.push({id:idOf(element),role,name:clip(name,300),tag:tagOf(element),area})}return reply}var CELL="td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]";var HEADER="th,thead td,[role=rowheader],[role=columnheader]";var ROW="tr,[rol\
e=row]";var TABLE="table,[role=table],[role=grid],[role=treegrid]";var CONTROL2="input,select,textarea,[role=checkbox],[role=radio],[role=switch]";var HEAD_ROWS=4;
var around=(element,selector)=>flatClosest(element,each=>matchesSelector(each,selector));var cellsOf2=row=>flatChildren(row).filter(isElementNode).filter(each=>matchesSelector(
each,CELL));var captionOf=cell=>clip(collapse(rawTextOf(cell)).replace(/\s*:$/,""),60);function columnHeader(cell,row){const table=around(row,TABLE);const{left,
width}=boxOf(cell);const isAbove=header=>boxOf(header).left<=left+width/2&&left+width/2<boxOf(header).right;const captions=[];let head=table&&builtIn(table,"que\
rySelector")(ROW);for(let nth=0;head&&head!==row&&nth<HEAD_ROWS;nth++,head=builtIn(head,"nextElementSibling")){const cells=cellsOf2(head);if(cells.some(each=>!matchesSelector(
each,HEADER)&&builtIn(each,"querySelector")(CONTROL2)))break;const header=cells.length>1&&cells.find(each=>matchesSelector(each,HEADER)&&isAbove(each));if(header)
captions.push(captionOf(header))}return captions.join(" ").trim()}function nameFromHeaders(toggle){const cell=around(toggle,CELL);const row=around(cell,ROW);if(!cell||
!row||captionOf(cell))return"";const column=columnHeader(cell,row);if(!column)return"";const cells=cellsOf2(row);const before=cells.slice(0,cells.indexOf(cell)).
filter(each=>!builtIn(each,"querySelector")(CONTROL2)&&captionOf(each));const header=before.findLast(each=>matchesSelector(each,HEADER))??before.find(each=>/\p{L}/u.
test(captionOf(each)))??before[0];return header?`${captionOf(header)}, ${column}`:""}var USABLE=1;var IN_VIEW=2;var BEHIND_MODAL=4;var SECRET=8;var CAPTION_LIMIT=120;var KEPT_EMPTY=setOfWords("iframe canvas cell gridcell columnheader rowheader p\
rogressbar meter");var outlineNode=(element,role,name,flags)=>({element,role,name,flags,details:void 0,children:[],holdsUsable:false,size:0,doubtful:false});var viewFlag=(box,view)=>view&&
box.bottom>view.top&&box.top<view.bottom&&box.right>view.left&&box.left<view.right?IN_VIEW:0;function addDetails(node,extraState){const{element,role}=node;const states=statesOf(
element,role,(node.flags&USABLE)!==0);if(extraState)states.push(extraState);const details={};if(states.length>0)details.states=states.join(" ");if(role==="link"){
const url=attributeOf(element,"href");if(url)details.url=url}else{const value=shownValueOf(element,role);if(value)details.value=value;if((value||FIELD_ROLES.has(
role))&&isSecretField(element))node.flags|=SECRET;if(node.flags&SECRET)disclose(value);if(role==="combobox"&&element instanceof HTMLSelectElement){details.options=
[...element.options].filter(option=>!option.hidden).map(option=>option.label)}else if(element instanceof HTMLInputElement&&element.list){details.options=[...element.
list.options].map(option=>option.value)}}if(Object.keys(details).length>0)node.details=details}function adopt(parent,child){parent.children.push(child);parent.size+=
child.size+1;parent.holdsUsable||=child.holdsUsable||(child.flags&USABLE)!==0}function captionParts(node){const parts=[];for(const child of node.children){const inner=/^(text|img|paragraph|)$/.
test(child.role)?captionParts(child):null;if(!inner)return null;parts.push(child.name,...inner)}return parts.filter(Boolean)}function holdsRows({element,children}){
const kinds=children.map(child=>`${localNameOf(child.element)} ${attributeOf(child.element,"class")}`);return children.length>1&&new Set(kinds).size===1&&children.
every(child=>child.element!==element)}function settleClickable(node){const items=node.doubtful?node.children.filter(each=>each.role==="listitem"||each.role==="r\
ow"):[];if(node.doubtful&&(node.holdsUsable||node.size>4||items.length>0)){node.flags&=~USABLE;if(items.length>0&&!node.holdsUsable&&hasListener(node.element)){
for(const item of items)item.flags|=USABLE;node.holdsUsable=true}if(node.role==="clickable")node.role=node.name||node.details?.states?"group":""}if(node.role!==
"clickable"||node.name||node.holdsUsable||node.size>6)return;if(node.doubtful&&holdsRows(node))return;const caption=captionParts(node)?.join(" ");if(!caption||caption.
length>CAPTION_LIMIT)return;node.name=caption;node.children=[];node.size=0}function finishNode(parent,node){if(node.flags&USABLE)settleClickable(node);if(node.name&&
node.children.length>0){const before=node.children.length;node.children=node.children.filter(child=>child.role!=="text"||child.name!==node.name);node.size-=before-
node.children.length}const{role,children}=node;if(children.some(child=>child.flags&IN_VIEW))node.flags|=IN_VIEW;if(role==="iframe"){const frame=frameIdOf(node.element);
if(frame)node.details={...node.details,frame}}if(node.flags&USABLE){if(!node.name&&/^(checkbox|radio|switch)$/.test(role))node.name=nameFromHeaders(node.element);
const needsHint=!/[\p{L}\p{N}]/u.test(node.name)&&(children.length===0||role==="listbox");const hint=needsHint&&hintFor(node.element);if(hint)node.details={...node.
details,hint}}else if(role===""&&children.length<2){if(children.length===1)adopt(parent,children[0]);return}else if(children.length===0&&!node.name&&!KEPT_EMPTY.
has(role)){return}adopt(parent,node)}function flattenOutline(root){const nodes=[];const stack=[{siblings:root.children,next:0}];while(stack.length>0){const level=stack[stack.
length-1];if(level.next===level.siblings.length){stack.pop();continue}const{element,role,name,flags,details,children}=level.siblings[level.next++];const depth=stack.
length-1;const id=idOf(element);nodes.push(details?[depth,id,role,name,flags,details]:[depth,id,role,name,flags]);if(children.length>0)stack.push({siblings:children,
next:0})}return nodes}var VIEWER="chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/";var PATIENCE_MS=1500;var RETRY_MS=50;var TEXT_LIMIT=4e6;var isPdfViewer=()=>location.href.startsWith(
VIEWER);var pdf={state:"loading",text:""};var isListening=false;function hear({data,source}){if(source!==window)return;if(data?.type==="passwordPrompted"){pdf.state=
"locked"}else if(data?.type==="documentLoaded"&&data.load_state!=="success"){pdf.state="failed"}else if(data?.type==="documentLoaded"){pdf.state="loading";postMessage(
{type:"selectAll"},"*");postMessage({type:"getSelectedText"},"*")}else if(data?.type==="getSelectedTextReply"){const text=String(data.selectedText);pdf.text=text.
length>TEXT_LIMIT?`${text.slice(0,TEXT_LIMIT)}\u2026 [text cut]`:text;pdf.state="read"}}async function readPdf(){if(!isPdfViewer())return null;if(!isListening)addEventListener(
"message",hear);isListening=true;for(const until=performance.now()+PATIENCE_MS;pdf.state==="loading"&&performance.now()<until;await pause(RETRY_MS)){postMessage(
{type:"initialize"},"*")}return pdf}async function withPdfText(viewer){await readPdf({});if(pdf.state!=="read")return viewer;const name=pdf.text.replace(/\s+/g,
" ").trim();return{...viewer,nodes:name?[[0,idOf(document.documentElement),"text",name,IN_VIEW,{lines:pdf.text}]]:[]}}async function readBlob({mostBytes}){if(location.
protocol!=="blob:")return null;const blob=await(await fetch(location.href)).blob();if(blob.size>mostBytes)return null;const reader2=new FileReader;reader2.readAsDataURL(
blob);await new Promise(resolve=>reader2.onloadend=resolve);return String(reader2.result).split(",").pop()??null}var walkedPanes=[];var stateAtWalk="";function stateOfField(field){if(field instanceof HTMLOptionElement)return field.selected;const{value,checked,indeterminate,
validity}=field;return[value,checked,indeterminate,validity?.valid]}function unobservedState(){const focus=deepestFocus();const fields=rootsMet().flatMap(root=>[
...builtIn(root,"querySelectorAll")("input,textarea,select,option")]);return JSON.stringify([[location.href,scrollX,scrollY,innerWidth,innerHeight,focus&&idOf(focus)],
walkedPanes.map(pane=>[builtIn(pane,"scrollLeft"),builtIn(pane,"scrollTop")]),fields.map(stateOfField)])}function rememberStill(panes){walkedPanes=panes;stateAtWalk=
unobservedState()}function forgetStill(){stateAtWalk=""}var isStill=()=>unobservedState()===stateAtWalk&&!changesSoFar().sinceWalk&&runningAnimations().length===
0;var RUN_LIMIT=1e5;var KEPT_BREAK="\u2028";var TextRun=class{text="";first=null;last=null;depth=0;owner=null;range=new Range;constructor(stack){this.stack=stack}add(text,source){
const depth=this.stack.length-1;const level=this.stack[depth];if(!level.visible||level.shut||level.muted)return;if(/\S/.test(text)){if(!this.first){this.first=source;
this.depth=depth}this.owner=this.stack[this.depth];this.last=source}if(!this.first||this.text.length>RUN_LIMIT)return;const part=text.slice(0,RUN_LIMIT+1);const keepsBreaks=part.
includes("\n")&&getComputedStyle(level.element).whiteSpaceCollapse!=="collapse";this.text+=keepsBreaks?part.replaceAll("\n",KEPT_BREAK):part}addSpace(){if(this.
first)this.text+=" "}leftLevel(){this.depth=Math.min(this.depth,this.stack.length-1)}end(){const{text,owner,first,last,range}=this;if(!owner||!first||!last)return;
this.text="";this.first=null;const kept=text.length>RUN_LIMIT?`${text.slice(0,RUN_LIMIT).trimEnd()}\u2026 [text cut]`:text;const name=collapse(kept);if(!name)return;
let flags=owner.behind;if(owner.view){range.selectNodeContents(first);flags|=viewFlag(range.getBoundingClientRect(),owner.view);if(last!==first&&treeRootOf(last)===
treeRootOf(first)){range.setEndAfter(last);flags|=viewFlag(range.getBoundingClientRect(),owner.view)}}const node=outlineNode(owner.element,"text",name,flags);if(kept.
trim().includes(KEPT_BREAK))node.details={lines:kept.replace(/\n\s*/g," ").replaceAll(KEPT_BREAK,"\n")};adopt(owner.into,node)}};var NEVER_DRAWN=setOfWords("head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist");var CHILDLESS=setOfWords(
"input textarea img iframe frame canvas video audio progress meter");var NO_CHILDREN=[];var UNSEEN_WIDGET="input:is([type=range],[role=combobox],[aria-haspopup=\
listbox]):not([aria-hidden=true])";var UNDECLARED_MODAL="[role=dialog],[role=alertdialog]";var POPUP_ROLES=setOfWords("listbox menu tooltip alert alertdialog");
function blocksPage(dialog){return[.02,.98].every(across=>[.02,.98].every(down=>{const cover=flatClosest(deepestAt(innerWidth*across,innerHeight*down),each=>getComputedStyle(
each).position==="fixed");if(!cover||boxOf(cover).width<.95*innerWidth||boxOf(cover).height<.95*innerHeight)return false;return rawTextOf(cover).trim()===(flatContains(
cover,dialog)?rawTextOf(dialog).trim():"")}))}function topModal(){for(const selector of["dialog:modal","[aria-modal=true]",UNDECLARED_MODAL]){const found=rootsMet().
flatMap(root=>[...builtIn(root,"querySelectorAll")(selector)]);const open=found.filter(each=>isShown(each)&&!builtIn(each,"closest")("[aria-hidden=true],[inert]"));
const onScreen=open.filter(each=>builtIn(each,"checkVisibility")({opacityProperty:true})&&viewFlag(boxOf(each),new DOMRect(0,0,innerWidth,innerHeight)));const modal=onScreen.
findLast(each=>matchesSelector(each,":focus-within"))??onScreen.at(-1);if(modal&&(selector!==UNDECLARED_MODAL||blocksPage(modal)))return modal}return null}var isBehindLabel=control=>control instanceof
HTMLInputElement&&/^(checkbox|radio|file)$/.test(control.type)&&!isShown(control);function unseenWidgetIn(element){const input=builtIn(element,"childElementCoun\
t")===1?builtIn(element,"firstElementChild"):element;return input&&matchesSelector(input,UNSEEN_WIDGET)?input:null}function placeInView(level){const{element,view}=level;
if(!view)return 0;const box=element instanceof HTMLAreaElement?boxOfArea(element):boxOf(element);const flag=viewFlag(box,view);if(flag||!hasArea(box))return flag;
const isAbove=box.bottom<=view.top&&box.top+builtIn(element,"scrollHeight")<=view.top;if(isAbove||box.top>=view.bottom+innerHeight)level.view=null;return 0}var Walker=class{modal=topModal();editors=drawnEditors();screen={
left:0,top:0,right:innerWidth,bottom:innerHeight};shownByLabel=new Set;panes=[];stack=[];run=new TextRun(this.stack);walk(top2){const root=outlineNode(top2,"","",
0);const{stack}=this;stack.push({element:top2,marked:false,children:drawnChildren(top2),next:0,into:root,hasNode:false,breaks:true,visible:true,shut:"",muted:false,
inControl:false,cursor:getComputedStyle(top2).cursor,behind:this.modal?BEHIND_MODAL:0,view:this.screen});while(stack.length>0){const level=stack[stack.length-1];
if(level.next===level.children.length){if(level.breaks)this.run.end();stack.pop();this.run.leftLevel();if(level.hasNode)finishNode(stack[stack.length-1].into,level.
into);continue}const child=level.children[level.next++];const type=nodeTypeOf(child);if(type===3)this.run.add(child.data,child);else if(type===1)this.enter(child,
level)}return flattenOutline(root)}enter(element,parent){const tag=localNameOf(element);if(NEVER_DRAWN.has(tag))return;if(tag==="br"){this.run.addSpace();return}
const style=getComputedStyle(element);const display=tag==="area"?"inline":style.display;const marked2=hasTellingAttribute(element);if(display==="none"||marked2&&
attributeOf(element,"aria-hidden")==="true")return;const inline=flowsInline(display)&&tag!=="text";const level={element,marked:marked2,children:NO_CHILDREN,next:0,
into:parent.into,hasNode:false,breaks:!inline&&!display.startsWith("inline"),visible:style.visibility==="visible",shut:parent.shut,muted:parent.muted,inControl:parent.
inControl,cursor:style.cursor,behind:element===this.modal?0:parent.behind,view:parent.view};if(marked2&&attributeOf(element,"inert")!==null)level.behind=BEHIND_MODAL;
const overflow=inline?"":this.applyBox(level,style,tag);const unseen=overflow==="clipped"||level.shut&&tag==="input"?unseenWidgetIn(element):null;const standIn=unseen??
this.editors.get(element);if(standIn&&level.visible&&!parent.shut)return this.addStandIn(standIn,unseen?parent.element:element,level);if(overflow==="clipped")return;
if(level.breaks)this.run.end();else if(!inline)this.run.addSpace();let descend=!CHILDLESS.has(tag)&&(inline||style.contentVisibility!=="hidden");if(level.visible&&
!level.shut){const node=this.nodeFor(level,parent,tag,overflow);if(node){this.run.end();level.into=node;level.hasNode=level.breaks=true;if(node.details?.options||
FIELD_ROLES.has(node.role)&&isEditingHost(element))descend=false}if(tag==="label")this.enterLabel(element,level);else if((tag==="legend"||tag==="caption")&&parent.
hasNode&&parent.into.name)level.muted=true}this.stack.push(level);if(!descend)return;if(holdsOnlyText(element)&&tag!=="slot"&&tag!=="details")this.run.add(rawTextOf(
element),element);else level.children=drawnChildren(element)}applyBox(level,style,tag){const{element}=level;const position=style.position;if(position==="absolut\
e"||position==="fixed"){if(isClippedAway(style))return"clipped";if(position==="fixed"||!level.view)level.view=this.screen;if(position==="fixed"||level.shut==="s\
tatic")level.shut=""}else if(level.shut&&position!=="static"){level.shut="positioned"}const overflow=style.overflow;if(overflow!=="visible")this.panes.push(element);
if(overflow==="visible"||tag==="body")return"";const box=boxOf(element);if(isShut(style,box))level.shut=position==="static"?level.shut||"static":"positioned";if(CHILDLESS.
has(tag))return"";level.view&&=overlapOf(level.view,box);if(!/auto|scroll/.test(overflow))return"";const beyond=Math.max(builtIn(element,"scrollHeight")-builtIn(
element,"clientHeight"),builtIn(element,"scrollWidth")-builtIn(element,"clientWidth"));return beyond>4?"scrollable":""}nodeFor(level,parent,tag,overflow){const{
element,cursor,marked:marked2}=level;let role=tag==="body"&&isEditingHost(element)?"textbox":roleOf(element,tag,marked2);const isControl=USABLE_ROLES.has(role);
let[sure,doubtful]=[isControl,false];const servesControl=tag==="label"&&element.control;if(!isControl&&!servesControl&&tag!=="body"&&role!=="iframe"){const invites=cursor!==
"auto"&&/pointer|move|grab|resize/.test(cursor);const listens=marked2?hasListener(element):hasRevealedListener(element);sure=invites&&(listens||cursor!==parent.
cursor&&!level.inControl)||marked2&&attributeOf(element,"draggable")==="true";const lowestTabIndex=role==="gridcell"?-1:0;doubtful=!sure&&(listens||marked2&&!overflow&&
Number(attributeOf(element,"tabindex")??-2)>=lowestTabIndex);if(level.inControl&&level.muted)sure=doubtful=listens&&roleOf(level.into.element)==="treeitem"}const usable=sure||
doubtful;if(!usable&&level.muted&&role!=="group"&&role!=="menu"&&role!=="iframe")return null;if(!role&&usable)role="clickable";else if(!role&&overflow)role="gro\
up";if(!role&&(!level.breaks||tag==="body"))return null;if(role==="iframe"&&!hasArea(boxOf(element)))return null;if(tag==="area"&&!isRendered(element))return null;
if(POPUP_ROLES.has(role)&&this.modal&&localNameOf(this.modal)!=="dialog")level.behind=0;const flags=level.behind|(usable?USABLE:0)|placeInView(level);const node=outlineNode(
element,role,"",flags);node.doubtful=doubtful;if(role&&(marked2||usable||role==="heading"||/^(fieldset|table|svg)$/.test(tag))){const{name,whole}=namingOf(element,
role);node.name=name;level.muted=whole;addDetails(node,overflow)}else if(overflow){node.details={states:overflow}}if(isControl&&role!=="listbox")level.inControl=
true;if(role==="group"||role==="menu")level.inControl=level.muted=false;return node}addStandIn(control,drawn2,level){this.run.end();const role=roleOf(control);const node=outlineNode(
control,role,namingOf(control,role).name,USABLE|level.behind|viewFlag(boxOf(drawn2),level.view));addDetails(node,"");finishNode(level.into,node)}enterLabel(label,level){
const control=label.control;if(!control)return;const standsIn=isBehindLabel(control);if(standsIn&&!this.shownByLabel.has(control)){this.shownByLabel.add(control);
this.addStandIn(control,label,level)}const namesControl=!matchesSelector(control,"[aria-label],[aria-labelledby],[aria-hidden=true]");if(namesControl&&(standsIn||
isShown(control))&&label.textContent.length<300)level.muted=true;level.inControl=true}};function walkPage(){const top2=builtIn(document,"documentElement");const walker=new Walker;
const nodes=top2?walker.walk(top2):[];rememberStill(walker.panes);const focus=deepestFocus();const filled=nodes.filter(([,,,,flags,details])=>details?.value&&!(flags&
SECRET)).map(([,id])=>elementWithId(id));return{url:location.href,title:builtIn(document,"title"),contentType:builtIn(document,"contentType"),viewport:viewportNow(),
nodes,gone:takeGoneIds(),entries:filled.filter(each=>each!==null).filter(mayHoldSecret).map(describeEntry),focused:focus&&focus!==builtIn(document,"body")?idOf(
focus):0}}var lastWalked=[];var walkedBeforeInput=lastWalked;var documentName="";var known3=id=>elementWithId(id);var METHODS={walk({reuse}){if(reuse&&isStill())return null;
changesSoFar().sinceWalk=false;const walk=walkPage();lastWalked=walk.nodes;return isPdfViewer()?withPdfText(walk):walk},still:isStill,changed:()=>changesSoFar().
sinceWalk,inside:({id})=>idsInside(known3(id)),viewport:viewportNow,query:queryElements,text:args=>isPdfViewer()?readPdf({}).then(pdf2=>pdf2?.text??""):pageText(
args),pdf:readPdf,blob:readBlob,aim:({id,allowDisabled})=>aimAt(known3(id),allowDisabled),hit(point){const element=deepestAt(point.x,point.y);return element&&describeHit(
element,point)},project:({frame,x,y})=>projectPoint(frameOwner(frame),{x,y}),focused:()=>describeFocus(focusForKeys()??builtIn(document,"documentElement")),field:({
id})=>describeField(known3(id)),focus:({id,select})=>focusElement(known3(id),select),setValue:({id,value})=>setInputValue(known3(id),value),choose:({id,indexes})=>chooseOptions(
known3(id),indexes),paste:({id,text})=>pasteInto(known3(id),text),leave:({id})=>leaveField(known3(id)),drop:({id})=>dropFiles(known3(id)),code:({id})=>copyAll(known3(
id)),hoverable:({id})=>hoverableAround(known3(id)),list:({id})=>idsInListOf(known3(id)),title:({id})=>titleOf(known3(id)),scrollList:({from})=>scrollList(from?elementWithId(
from):null),scroll:({id,at,dx,dy})=>scrollFrom(id?known3(id):at?deepestAt(at.x,at.y):null,dx??0,dy??0),facts:({id})=>gatherFacts(known3(id)),place:factPlace,signedIn:isSignedIn,
formDigest:({id})=>formDigest(known3(id)),cover:coverSecrets,expect:({id,input,strict})=>setTripwire(id?known3(id):null,input,strict),release:liftTripwire,watch:()=>startWatch(
walkedBeforeInput=lastWalked),settle:({timeoutMs,scrolled})=>settleAction(timeoutMs,scrolled),unwatch:stopWatch,signs:({telling})=>innerWidth>0?gatherSigns(telling,
walkedBeforeInput):null,sends:askSends,showsText,activity:()=>({busySigns:countBusy(),hasSocket:Boolean(askHook("status")?.hasSocket)}),entries:allEntries,markSecret({
ids}){ids.map(elementWithId).forEach(markSecret);return null},markup:markupOf,extract:extractRows,tables:({id})=>listTables(id?known3(id):null),table:({id,move})=>viewTable(
known3(id),move),nearControls:({id})=>controlsAround(known3(id)),bounds:({id})=>boundsOf(known3(id)),frameBounds({frame,inner}){const owner=frameOwner(frame);return owner&&
boundsThroughFrame(owner,inner)},panes:listPanes,overlays:listOverlays,storage:useStorage,veil:veilSecrets,painted:awaitPaint,sourceMap:fetchSourceMap,loadImages:({
id})=>loadImages(id?known3(id):null),strip:({id,top:top2})=>showStrip(known3(id),top2),places:listPlaces,measure:({id,styles})=>measure(known3(id),styles),longhands:({
id,names})=>longhandsOf(known3(id),names),check:checkPage,toolForm:describeToolForm,scrollPage:({top:top2})=>scrollPageTo(top2)};function replyWith(fields){const json=JSON.
stringify({secrets:takeDisclosed(),doc:documentName,...fields});return json.includes("\\ud")?json.replace(/\\(?:ud[89a-f]..|.)/g,all=>all.length>2?"\uFFFD":all):
json}var pageScript={call(method,args,doc){documentName||=crypto.getRandomValues(new Uint32Array(2)).join("-");const{id}=args??{};if(doc&&doc!==documentName||id&&
!elementWithId(id))return replyWith({gone:true});changesSoFar();forgetLabels();forgetTables();const value=METHODS[method](args??{});if(!(value instanceof Promise))
return replyWith({value});return value.then(result=>replyWith(id&&!elementWithId(id)?{gone:true}:{value:result}))},element:elementWithId,tray:fileTray,scope(){changesSoFar().
grown=false;return document},hiding(id){const element=id?elementWithId(id):deepestFocus();return element&&mayHideRoot(element)?element:null},reveal(kind,node,detail){
forgetStill();if(kind==="root"&&node instanceof ShadowRoot)rememberRoot(node);else if(kind==="listener")rememberListener(node,detail);else if(kind==="frame")rememberFrame(
node,detail)}};if(!Object.hasOwn(globalThis,"tabwarden")){Object.defineProperty(globalThis,"tabwarden",{value:pageScript});layTripwire();watchPasswords();stopAppLinks();
watchUnprompted();for(const type of["focusin","pointerdown"]){addEventListener(type,event=>event.composedPath().forEach(each=>each instanceof Element&&shadowRootOf(
each)),true);addEventListener(type,forgetLeftField,true)}}})();
