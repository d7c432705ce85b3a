"""Usage: peers.py READER PICTURE... Prints one line of JSON for each picture: its CPU seconds and its text."""
import json
import os
import subprocess
import sys
from pathlib import Path

# Every reader gets one thread on one core, so that idle threads do not count against it.
ONE_THREAD = {
    "Global.log_level": "error",
    "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    "EngineConfig.onnxruntime.inter_op_num_threads": 1,
    "EngineConfig.openvino.inference_num_threads": 1,
}

# No angle model, a smaller page for detection, and each line at its own width with no padding.
TUNED = {
    "Global.use_cls": False,
    "Det.limit_type": "max",
    "Det.limit_side_len": 960,
    "Rec.rec_batch_num": 1,
    "Rec.rec_img_shape": [3, 48, 32],
    "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
}


def rapidocr(tuned=False, openvino=False):
    import cv2
    import rapidocr

    cv2.setNumThreads(1)
    params = {**ONE_THREAD, **(TUNED if tuned else {}), **json.loads(os.environ.get("RAPIDOCR_PARAMS", "{}"))}
    for part in ("Det", "Rec") if openvino else ():
        params[f"{part}.engine_type"] = rapidocr.EngineType.OPENVINO
        params[f"{part}.model_path"] = str(max(Path(rapidocr.__file__).parent.glob(f"models/*_{part.lower()}_*.onnx")))
    engine = rapidocr.RapidOCR(params=params)
    return lambda path: "\n".join(engine(path).txts or [])


def tesseract():
    env = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    command = lambda path: ["tesseract", path, "-", "-l", "chi_sim+eng"]
    return lambda path: subprocess.run(command(path), env=env, capture_output=True, text=True, check=True).stdout


READERS = {
    "rapidocr": rapidocr,
    "rapidocr-tuned": lambda: rapidocr(tuned=True),
    "rapidocr-openvino": lambda: rapidocr(tuned=True, openvino=True),
    "tesseract": tesseract,
}

read = READERS[sys.argv[1]]()
for picture in sys.argv[2:]:
    start = sum(os.times()[:4])
    text = read(picture)
    print(json.dumps({"seconds": sum(os.times()[:4]) - start, "text": text}), flush=True)
