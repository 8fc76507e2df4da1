// Version 1.17.0 ships no types. These are the parts that we use.
declare module 'onnxruntime-node' {
  export interface Tensor {
    data: Float32Array | Int8Array;
    dims: number[];
  }
  interface Session {
    run(inputs: Record<string, Tensor>): Promise<Record<string, Tensor>>;
  }
  interface SessionOptions {
    intraOpNumThreads: number;
    enableCpuMemArena?: boolean;
    enableMemPattern?: boolean;
  }
  const ort: {
    Tensor: new (type: 'int64' | 'float32', data: BigInt64Array | Float32Array, shape: number[]) => Tensor;
    InferenceSession: { create(path: string, options: SessionOptions): Promise<Session> };
  };
  export default ort;
}
