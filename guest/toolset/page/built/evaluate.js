async function evaluateScript(source){function querySelectorAllDeep(selector,root=document){const below=host=>host.shadowRoot?querySelectorAllDeep(selector,host.
shadowRoot):[];const inside=[...root.querySelectorAll("*")].flatMap(each=>[...each.matches(selector)?[each]:[],...below(each)]);return root instanceof Element?[
...below(root),...inside]:inside}const querySelectorDeep=(selector,root)=>querySelectorAllDeep(selector,root)[0]??null;const AsyncFunction=evaluateScript.constructor;
const compile=(body,kind=AsyncFunction)=>new kind("querySelectorDeep","querySelectorAllDeep",body);function tryCompile(body,kind){try{return compile(body,kind)}catch{
return null}}function program(){const trimmed=source.replace(/[\s;]+$/,"");const expression=tryCompile(`return (${trimmed}
)`);if(expression)return expression;if(!/\bawait\b/.test(source)&&tryCompile(`(class { static {
${source}
} })`)){return compile("return eval(arguments[2])",Function)}for(const{index}of[...trimmed.matchAll(/[;\n}]/g)].slice(-50).reverse()){const[head,last]=[trimmed.
slice(0,index+1),trimmed.slice(index+1)];const goesOn=!head.endsWith(";")&&/^\s*[([`+\-/]/.test(last);const split=!goesOn&&tryCompile(source)&&tryCompile(head)&&
tryCompile(`${head}
return (${last}
)`);if(split)return split}return/\b(await|return)\b/.test(source)?compile(source):compile("return eval(arguments[2])",Function)}function plain(value,around){if(typeof value===
"string")return value.toWellFormed();if(typeof value==="number")return Number.isFinite(value)?value:String(value);if(value===void 0||value===null||typeof value===
"boolean")return value;if(typeof value!=="object"||value instanceof Error||value instanceof RegExp)return String(value).toWellFormed();if(around.includes(value))
return"[circular]";if(around.length>60)return"[too deep]";if(value===value.window)return"[window]";if(value instanceof Node)return plain(value instanceof Element?
value.outerHTML:value.textContent??value.nodeName,[]);const inner=each=>plain(each,[...around,value]);if(typeof value.toJSON==="function")return inner(value.toJSON());
if(Symbol.iterator in value)return Array.from(value,inner);return Object.fromEntries(Object.entries(value).map(([key,each])=>[key.toWellFormed(),inner(each)]))}
try{let value=await program().call(window,querySelectorDeep,querySelectorAllDeep,source);if(typeof value==="function"&&/^\s*(async\b|function\b|\([^)]*\)\s*=>)/.
test(source))value=await value();return JSON.stringify({value:plain(value,[])})}catch(error){return JSON.stringify({thrown:String(error).toWellFormed()})}}
