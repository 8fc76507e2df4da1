// Version 1.17.0 ships no types. These are the parts that we use.
declare module 'onnxruntime-node' {
  interface Tensor {
    data: Float32Array;
  }
  interface Session {
    run(inputs: Record<string, Tensor>): Promise<{ logits: Tensor }>;
  }
  const ort: {
    Tensor: new (type: 'int64', data: BigInt64Array, shape: number[]) => Tensor;
    InferenceSession: { create(path: string, options: { intraOpNumThreads: number }): Promise<Session> };
  };
  export default ort;
}
