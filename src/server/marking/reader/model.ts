import { READER_REVISION } from '../../platform/reader-settings.ts';

export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
  /** Where it is only a part of one of the publisher's files. */
  part?: { of: string; offset: number };
}

export interface Model {
  repository: string;
  revision: string;
  files: readonly ModelFile[];
}

const SHARD = 'model-00001-of-00002.safetensors';

/** Where each layer that we run begins in the shard, and its hash. */
const LAYER_PARTS: [offset: number, sha256: string][] = [
  [525_366_528, '39622ca7beb18781a55d73e79aa2dc898f2d0f62184955a1bd66ad649709b384'],
  [681_612_544, '35ead663ca30b8a392a1d9c139a01c919ecda9ca4cff708e186be210a97967b0'],
  [2_400_318_720, '7e4df0e56eb8f6f903da76a77859bc794348d79bf5688e2f5b01b3571decc4c4'],
  [3_872_593_152, '664d6cff8dafb4ac052be97b48f6d25922d9946e94343e62994aed4fa7a2cddc'],
  [4_028_839_168, '05c2242d56cf2ebe8aa3ed605d4764802eed93dc8ffbfde0a77e8ee651c71313'],
  [4_185_085_184, 'ca32135f38de98a5aed2c174b5a6eff49b9354870e550c2cab352b2958df8dc2'],
  [4_341_331_200, '6db389d3344f6cb702587d03ecb3a50ba6a7560fd1163af9302917dc18012fcc'],
  [4_497_577_216, 'd1e34eb9782e8d32baa9762cf7e2d2389c295f11be6757a964d1099f42eb4946'],
  [4_653_823_232, 'ea4742638e965c62cae5a5f52da2ff0eebd64a9de2cd34c1617db2cf629bb4ce'],
  [4_810_069_248, '5d5d12eaf9c67e741a77ab019a4dd59b862c317a902baa7fc8db206eebf78aef'],
  [837_858_560, '917987f7aa44248c95f5154d14165d3dc02948638a975bfea0cc148387e45190'],
  [994_104_576, '62e29c31131ec5d0ab6a9b1eb93817ff501bff1bacf6b56d9994dc99464a0ac0'],
  [1_150_350_592, 'f7a979c72086fc321450da527c38ce1c2f059816129d675f56084cb646ac4e9d'],
  [1_306_596_608, '0a060a9cff8646817a532fb2e15bfd41c5f41f504d4ccf9d5e906324c4510a6a'],
  [1_462_842_624, '4d4918fa342994419fb152abed4c8f151fbe56a22bfeb55ff8922fae901a7f64'],
  [1_619_088_640, '75ec15014098367b5dea8bb608cf1b65ae057c0f3d66ea35f683b55509b079b3'],
];

export const LAYER_FILES: ModelFile[] = LAYER_PARTS.map(([offset, sha256], layer) => ({
  name: `layer-${layer}.bf16`,
  bytes: 156_246_016,
  sha256,
  part: { of: SHARD, offset },
}));

export const EMBEDDINGS_FILE = 'embeddings.bf16';

/** The graph and the read-outs in assets/reader/ are made for these very weights: change them together. */
export const MODEL: Model = {
  repository: 'HuggingFaceTB/SmolLM3-3B',
  revision: READER_REVISION,
  files: [
    {
      name: 'tokenizer_config.json',
      bytes: 50_387,
      sha256: '59a64b39f05ee0acf7479bbccf99a44d9e481c1a4a494eb03838ae3c35eb29be',
    },
    {
      name: 'tokenizer.json',
      bytes: 17_208_819,
      sha256: '7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005',
    },
    {
      name: EMBEDDINGS_FILE,
      bytes: 525_336_576,
      sha256: 'fbea6eac3ed69502188230eafb49eb340f6a4ba2f90239fb1148cc9d08d07030',
      part: { of: SHARD, offset: 29_952 },
    },
    ...LAYER_FILES,
  ],
};

/** What the 8-bit copy of the layers takes on disk, beside the download. */
export const WEIGHTS_BYTES = 1.26e9;

/** The model's sizes: of a token's state, of a feed-forward layer, and of the attention's shared heads. */
export const SHAPE = { width: 2048, inner: 11008, keyHeads: 4, head: 128 };

export const sizeOf = (files: readonly ModelFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6).toLocaleString('ko-KR')}MB`;
