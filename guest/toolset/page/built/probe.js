function(){var MOST_COMPONENTS=20;var MOST_HANDLERS=12;var MOST_ANCESTORS=30;var own=(object,key)=>Object(object)===object?Object.getOwnPropertyDescriptor(object,key)?.value:
void 0;var ownStarting=(object,start)=>own(object,Object.keys(object).find(key=>key.startsWith(start))??"");var ownSymbol=(object,description)=>own(object,Object.
getOwnPropertySymbols(object).find(key=>key.description===description)??"");function reactComponents(element,keep){const found=[];for(let fiber=ownStarting(element,
"__reactFiber$");own(fiber,"_debugOwner")&&found.length<MOST_COMPONENTS;fiber=fiber._debugOwner){const[owner,source]=[fiber._debugOwner,own(fiber,"_debugSource")];
const type=own(owner,"type");const render=own(type,"render")??own(type,"type")??type;const name=own(type,"displayName")??own(render,"name")??own(owner,"name");const written=own(
fiber,"_debugStack");const stack=written instanceof Error?written.stack:void 0;found.push({name,file:own(source,"fileName"),line:own(source,"lineNumber"),stack,
function:typeof render==="function"?keep(render):void 0})}return found}function vueComponents(element){const found=[];for(let each=own(element,"__vueParentCompo\
nent");each&&found.length<MOST_COMPONENTS;each=own(each,"parent")){const type=own(each,"type");found.push({name:own(type,"name")??own(type,"__name"),file:own(type,
"__file")})}return found}function svelteComponents(element){const meta=own(element,"__svelte_meta");const places=meta?[own(meta,"loc")]:[];for(let each=own(meta,
"parent"),steps=0;each&&steps<MOST_ANCESTORS;each=own(each,"parent"),steps++){if(own(each,"type")==="component")places.push(each)}return places.slice(0,MOST_COMPONENTS).
map(place=>({file:own(place,"file"),line:own(place,"line")}))}function handlersOf(element){const members=object=>Object.keys(object??{}).map(key=>[key,own(object,
key)]);const react=members(ownStarting(element,"__reactProps$")).filter(([key])=>/^on[A-Z]/.test(key));const vue=members(ownSymbol(element,"_vei")).map(([key,invoker])=>[
key,own(invoker,"value")]);const svelte=[...members(ownSymbol(element,"events")),...members(element).filter(([key])=>/^__[a-z]+$/.test(key)&&`on${key.slice(2)}`in
element)];return[...react,...vue,...svelte].map(([key,handler])=>[key.replace(/^(on(?=[A-Z])|__)/,"").toLowerCase(),Array.isArray(handler)?handler[0]:handler])}
function probe(){const functions=[];const keep=value=>functions.push(value)-1;const handlers=[];let components=[];for(let each=this,up=0;each&&up<MOST_ANCESTORS;each=
each.parentElement,up++){if(components.length===0)components=[...reactComponents(each,keep),...vueComponents(each),...svelteComponents(each)];for(const[type,handler]of handlersOf(
each)){if(typeof handler==="function"&&handlers.length<MOST_HANDLERS)handlers.push({type,up,name:own(handler,"name"),function:keep(handler)})}}const plain=(key,value)=>[
"name","file","stack"].includes(key)?typeof value==="string"?value.slice(0,4e3):void 0:value;return[JSON.stringify({components,handlers},plain),...functions]}
return probe.call(this)}