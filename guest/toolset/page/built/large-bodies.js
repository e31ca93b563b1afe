"use strict";(()=>{var MESSAGE_LIMIT=334e5;var REFUSAL="Tabwarden refused a request's body: it is too large for this host to judge.";var{error}=console;function messageBytes(body){
if(body instanceof FormData)return[...body.values()].reduce((sum,part)=>sum+messageBytes(part),0);const size=body instanceof Blob?body.size:body?.byteLength;if(size!==
void 0)return size*7/3;const text=String(body);if(text.length<MESSAGE_LIMIT/16)return 6*text.length;const others=text.replace(/[\0-~]+/g,"").length;return JSON.
stringify(text).length+5*others+new Blob([text]).size*4/3}function isRefused(body){const isTooLarge=messageBytes(body)>MESSAGE_LIMIT;if(isTooLarge)error(REFUSAL);
return isTooLarge}function guard(holder,name,bodyOf,fail){const tabwardenSend=(send,self,args)=>isRefused(bodyOf(self,args))?fail():Reflect.apply(send,self,args);
Reflect.set(holder,name,new Proxy(Reflect.get(holder,name),{apply:tabwardenSend}))}var textOf=form=>Array.from(form.elements,field=>Reflect.get(field,"value")).
join("");guard(window,"fetch",(_,args)=>args[1]?.body,()=>Promise.reject(new TypeError(REFUSAL)));guard(Navigator.prototype,"sendBeacon",(_,args)=>args[1],()=>false);
guard(HTMLFormElement.prototype,"submit",textOf,()=>void 0);guard(XMLHttpRequest.prototype,"send",(_,args)=>args[0],()=>{throw new DOMException(REFUSAL,"Network\
Error")});addEventListener("submit",event=>event.target instanceof HTMLFormElement&&isRefused(textOf(event.target))&&event.preventDefault(),true);})();
