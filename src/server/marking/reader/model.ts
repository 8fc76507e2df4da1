export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
}

export interface Model {
  repository: string;
  revision: string;
  files: readonly ModelFile[];
}

/** assets/reader/graph.onnx points into these very weights by offset: change the two together. */
export const MODEL: Model = {
  repository: 'MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7',
  revision: 'b5113eb38ab63efdd7f280f8c144ea8b13f978ce',
  files: [
    {
      name: 'tokenizer_config.json',
      bytes: 467,
      sha256: '25e9f84c6b43da7bff43a0aee8eeee2c8a39d246823d8464b9275ef704eab42f',
    },
    {
      name: 'tokenizer.json',
      bytes: 16_316_151,
      sha256: 'e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a',
    },
    {
      name: 'model.safetensors',
      bytes: 557_652_046,
      sha256: '7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541',
    },
  ],
};

export const sizeOf = (files: readonly ModelFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6).toLocaleString('ko-KR')}MB`;
