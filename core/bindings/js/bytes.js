// tubeteika.wasm in Base64, which packing puts in.
export default '@WASM@';
