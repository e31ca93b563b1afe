"use strict";(()=>{var LONGEST_TEXT=1e5;var{apply}=Reflect;var{slice}=String.prototype;var latest=null;var writesPending=0;var isCopying=()=>writesPending>0;function takeCopied(){
const text=latest?.event&&!latest.event.defaultPrevented?latest.selection:latest?.text;latest=null;return apply(slice,text??"",[0,LONGEST_TEXT])}function hookWriter(name,textOf){
const tabwardenWrite=async(write,self,args)=>{writesPending++;try{await apply(write,self,args);try{latest={text:await textOf(args[0])}}catch{}}finally{writesPending--}};
Reflect.set(Clipboard.prototype,name,new Proxy(Clipboard.prototype[name],{apply:tabwardenWrite}))}async function textOfItems([item]){return(await item.getType(item.
types.includes("text/plain")?"text/plain":"text/html")).text()}function hookClipboard(){if(typeof Clipboard==="function"){hookWriter("writeText",String);hookWriter(
"write",textOfItems)}const noteCopy=event=>{if(event.isTrusted)latest={text:"",event,selection:String(getSelection()??"")}};addEventListener("copy",noteCopy,true);
addEventListener("cut",noteCopy,true);const tabwardenSetData=(setData,self,args)=>{apply(setData,self,args);if(latest?.event?.clipboardData===self)latest.text=self.
getData("text/plain")||self.getData("text/html")};Reflect.set(DataTransfer.prototype,"setData",new Proxy(DataTransfer.prototype.setData,{apply:tabwardenSetData}))}var PRESSES="click dblclick auxclick contextmenu mousedown mouseup pointerdown pointerup touchstart touchend".split(" ");var RULE_METHODS="insertRule deleteRule\
 addRule removeRule replace replaceSync".split(" ");var MOST_OPENED=1e3;var{apply:apply2,defineProperty,getOwnPropertyDescriptor}=Reflect;var{includes}=Array.prototype;
var{dispatchEvent:dispatch}=EventTarget.prototype;var{isPrototypeOf}=Object.prototype;var elementPrototype=Element.prototype;var ownerOf=getOwnPropertyDescriptor(
Node.prototype,"ownerDocument")?.get;var Signal=Event;var listeners=0;var ruleEdits=0;var opened=new Map;function hookMember(holder,name,part,note){const member=holder&&
getOwnPropertyDescriptor(holder,name)?.[part];const tabwardenNote=(run,self,args)=>{const result=apply2(run,self,args);note(self,args);return result};if(member)
defineProperty(holder,name,{[part]:new Proxy(member,{apply:tabwardenNote})})}var countListeners=()=>listeners;function countRuleEdits(){if(opened.size>=MOST_OPENED)
return++ruleEdits;opened.forEach((text,rule)=>{if(text===rule.cssText)return;opened.set(rule,rule.cssText);ruleEdits++});return ruleEdits}function tellOwner(owner){
if(owner&&owner!==document)apply2(dispatch,owner,[new Signal("tabwarden:edit")])}function noteListener(node){listeners++;if(apply2(isPrototypeOf,elementPrototype,
[node]))tellOwner(apply2(ownerOf,node,[]))}var tellOwnerOfSheet=edited=>tellOwner((edited.parentStyleSheet??edited).ownerNode?.ownerDocument);function noteRuleEdit(edited){
ruleEdits++;tellOwnerOfSheet(edited)}function noteOpened(rule){if(opened.size<MOST_OPENED&&!opened.has(rule))opened.set(rule,rule.cssText);tellOwnerOfSheet(rule)}
function hookEdits(){addEventListener("tabwarden:edit",()=>(listeners++,ruleEdits++),true);hookMember(EventTarget.prototype,"addEventListener","value",(node,args)=>apply2(
includes,PRESSES,[args[0]])&&noteListener(node));for(const{prototype}of[HTMLElement,SVGElement]){for(const type of PRESSES)hookMember(prototype,`on${type}`,"set",
noteListener)}hookMember(Element.prototype,"attachShadow","value",host=>apply2(dispatch,host,[new Signal("tabwarden:root",{composed:true})]));for(const{prototype}of[
CSSStyleSheet,CSSGroupingRule,CSSStyleRule]){for(const name of RULE_METHODS)hookMember(prototype,name,"value",noteRuleEdit)}hookMember(CSSStyleRule.prototype,"s\
electorText","set",noteRuleEdit);for(const kind of[CSSStyleRule,CSSMediaRule,CSSImportRule,Reflect.get(window,"CSSNestedDeclarations")]){for(const name of["styl\
e","styleMap","media"])hookMember(kind?.prototype,name,"get",noteOpened)}}var{apply:apply3}=Reflect;var{then}=Promise.prototype;var{addEventListener:listen}=EventTarget.prototype;function hookPromised(holder,name,begin){const tabwardenFollow=(call,self,args)=>{
const promise=apply3(call,self,args);const end=begin(name);const tabwardenFail=error=>{end();throw error};return apply3(then,promise,[value=>(end(),value),tabwardenFail])};
Reflect.set(holder,name,new Proxy(Reflect.get(holder,name),{apply:tabwardenFollow}))}function hookReader(name,begin){const tabwardenRead=(read,self,args)=>{apply3(
read,self,args);const end=begin(name);for(const type of["load","error","abort"])apply3(listen,self,[type,end,{once:true}])};Reflect.set(FileReader.prototype,name,
new Proxy(Reflect.get(FileReader.prototype,name),{apply:tabwardenRead}))}function hookSlowCalls(begin){for(const kind of["ArrayBuffer","BinaryString","DataURL",
"Text"])hookReader(`readAs${kind}`,begin);for(const name of["arrayBuffer","bytes","text"])if(name in Blob.prototype)hookPromised(Blob.prototype,name,begin);if(crypto.
subtle)for(const name of Object.keys(SubtleCrypto.prototype))hookPromised(SubtleCrypto.prototype,name,begin)}var LONGEST_TIMER_MS=1e3;var LONGEST_TICK_MS=50;var MOST_ROUNDS=3;var SLOW_TIMER_MS=1e3;var SENDS_KEPT=200;var PROMISE_STEPS=24;var TYPING_EVENT=/^(key|focus|blur|(before)?input|change|paste)/;
var INPUT_EVENT=/^(pointer|mouse|key|drag|focus)|click$|^((before)?input|change|submit|blur|drop|wheel|paste)$/;var{apply:apply4,construct}=Reflect;var{create}=Object;
var sourceOf=Function.prototype.toString;var{then:then2}=Promise.prototype;var{slice:slice2}=String.prototype;var{exec}=RegExp.prototype;var{dispatchEvent:dispatch2}=EventTarget.
prototype;var{stopImmediatePropagation}=Event.prototype;var later=queueMicrotask.bind(window);var Answer=CustomEvent;var clock=performance.now.bind(performance);
var watchNumber=0;var watching=false;var runningFor=null;var lastFrameRequest=-Infinity;var lastInput;var background=create(null);var backgroundSize=0;var rounds=create(
null);var awaited=create(null);var slowCalls=0;var runningTimer=null;var sends="";var sendCount=0;var hasSocket=false;function duringInput(){const event=window.
event;return Boolean(lastInput?.eventPhase)||event!==void 0&&apply4(exec,INPUT_EVENT,[event.type])!==null}function isOwnWork(key){if(watching&&(duringInput()||runningFor===
watchNumber))return true;if(watching&&runningFor===null)return!background[key];if(!background[key]&&++backgroundSize>500){background=create(null);backgroundSize=
1}background[key]=true;return false}function currentOrigin(){const event=window.event??lastInput;if(!duringInput())return runningTimer?.origin??(watching?"unkno\
wn":"page");return apply4(exec,TYPING_EVENT,[event?.type])&&event?.key!=="Enter"?"typing":"press"}function endTimer(timer,steps){if(steps>0)later(()=>endTimer(timer,
steps-1));else if(runningTimer===timer)runningTimer=null}function currentTrigger(){if(duringInput())return"input";if(!runningTimer)return"unknown";const{origin,
owner,delay}=runningTimer;if(origin==="press"||watching&&owner===watchNumber)return"input";return origin==="unknown"?"unknown":delay>=SLOW_TIMER_MS?"slow-timer":
"timer"}function hookSender(holder,name,describe){const tabwardenSend=(send,self,args)=>{try{const what=describe(self,args);if(what&&apply4(exec,/^(GET|HEAD) /i,
[what])===null&&sendCount++<SENDS_KEPT)sends+=`${currentTrigger()} ${what}
`}catch{}return apply4(send,self,args)};Reflect.set(holder,name,new Proxy(Reflect.get(holder,name),{apply:tabwardenSend}))}function hookRefusals(){const tabwardenDrain=response=>{
if(response.status>=400&&response.headers.get("cache-control")?.includes("no-store")){apply4(then2,response.clone().arrayBuffer(),[void 0,()=>{}])}return response};
const tabwardenFetch=(send,self,args)=>apply4(then2,apply4(send,self,args),[tabwardenDrain]);Reflect.set(window,"fetch",new Proxy(window.fetch,{apply:tabwardenFetch}))}
function hookScheduler(name){const isFrame=name==="requestAnimationFrame";const repeats=name==="setInterval";const tabwardenSchedule=(schedule,self,args)=>{const callback=args[0];
if(typeof callback!=="function")return apply4(schedule,self,args);if(isFrame)lastFrameRequest=clock();const delay=isFrame?0:Number(args[1])||0;const source=apply4(
sourceOf,callback,[]);const key=`${name} ${delay} ${source.length} ${apply4(slice2,source,[0,80])}`;const own=isOwnWork(key);const round=duringInput()?0:rounds[key]??
0;const ticks=repeats||round>=MOST_ROUNDS||round*delay>=LONGEST_TIMER_MS;const owner=own&&!repeats?watchNumber:0;const timer={origin:ticks?"page":currentOrigin(),
owner:ticks?0:owner,delay};args[0]=function tabwardenCallback(...values){if(!repeats)delete awaited[slot];if(owner===watchNumber&&watching)rounds[key]=round+1;runningFor=
owner;runningTimer=timer;try{return apply4(callback,this,values)}finally{runningFor=null;endTimer(timer,delay>LONGEST_TICK_MS?PROMISE_STEPS:0)}};const handle=apply4(
schedule,self,args);const slot=isFrame?-handle:handle;if(own&&delay<=(ticks?LONGEST_TICK_MS:LONGEST_TIMER_MS))awaited[slot]=ticks;return handle};Reflect.set(window,
name,new Proxy(window[name],{apply:tabwardenSchedule}))}function hookCanceller(name){const tabwardenCancel=(cancel,self,args)=>{if(typeof args[0]==="number")delete awaited[name===
"cancelAnimationFrame"?-args[0]:args[0]];return apply4(cancel,self,args)};Reflect.set(window,name,new Proxy(window[name],{apply:tabwardenCancel}))}function beginSlowCall(name){
const slot=`call ${slowCalls++}`;if(isOwnWork(name))awaited[slot]=false;return()=>void delete awaited[slot]}var answer=detail=>void apply4(dispatch2,window,[new Answer(
"tabwarden:answer",{detail})]);function obey(event){apply4(stopImmediatePropagation,event,[]);const order=event.detail;if(order==="copied")return answer(takeCopied());
if(order==="listeners")return answer(countListeners());if(order==="rules")return answer(countRuleEdits());if(order==="sends"||order==="watch"){const detail2=sends;
sends="";sendCount=0;if(order==="sends")return answer(detail2)}if(order!=="status"){watching=order==="watch";watchNumber++;awaited=create(null);rounds=create(null)}
let detail=(clock()-lastFrameRequest<50?4:0)|(hasSocket?8:0)|(isCopying()?1:0);for(const slot in awaited)detail|=awaited[slot]?2:1;answer(detail)}function isInstalled(){
let wasAnswered=false;const hear=()=>wasAnswered=true;addEventListener("tabwarden:answer",hear,true);dispatchEvent(new Answer("tabwarden:order",{detail:"status"}));
removeEventListener("tabwarden:answer",hear,true);return wasAnswered}function install(){hookScheduler("setTimeout");hookScheduler("setInterval");hookScheduler("\
requestAnimationFrame");hookRefusals();hookSender(window,"fetch",(_,args)=>`${args[1]?.method??args[0]?.method??"GET"} ${args[0]?.url??args[0]}`);hookSender(Navigator.
prototype,"sendBeacon",(_,args)=>`POST ${args[0]}`);hookSender(WebSocket.prototype,"send",socket=>`WS ${socket.url}`);const opened2=new WeakMap;hookSender(XMLHttpRequest.
prototype,"open",(request,args)=>(opened2.set(request,`${args[0]} ${args[1]}`),""));hookSender(XMLHttpRequest.prototype,"send",request=>opened2.get(request)??"");
WebSocket.prototype.constructor=window.WebSocket=new Proxy(WebSocket,{construct:(made,args,target)=>(hasSocket=true,construct(made,args,target))});hookSlowCalls(
beginSlowCall);hookClipboard();hookEdits();hookCanceller("clearTimeout");hookCanceller("clearInterval");hookCanceller("cancelAnimationFrame");addEventListener("\
tabwarden:order",obey,true);for(const type of["click","keydown","keyup","input"])addEventListener(type,event=>lastInput=event,true)}if(!isInstalled())install();})();
