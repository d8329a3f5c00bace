"""The game's mesher, field and all, against VTK's flying edges on a ready field: one thread, the same cell."""

import json
import statistics
import subprocess
import sys
import time

import numpy
import vtk
import yaml
from vtk.util import numpy_support

SIDE, ROUNDS, REPEATS = 64, 7, 200


def ready_field(path: str) -> tuple[vtk.vtkImageData, float, float]:
    """The field on a cube that holds all that the balls reach, its cell, and the threshold."""
    with open(path, encoding="utf-8") as file:
        blob = yaml.safe_load(file)
    low = numpy.min([numpy.array(ball["at"]) - ball["radius"] for ball in blob["balls"]], axis=0)
    high = numpy.max([numpy.array(ball["at"]) + ball["radius"] for ball in blob["balls"]], axis=0)
    cell = float(max(high - low)) / (SIDE - 1)
    places = low + cell * numpy.indices((SIDE,) * 3).T
    field = numpy.zeros((SIDE,) * 3, numpy.float32)
    for ball in blob["balls"]:
        room = 1 - ((places - ball["at"]) ** 2).sum(axis=-1) / ball["radius"] ** 2
        field += ball.get("weight", 1) * numpy.maximum(room, 0) ** 3
    image = vtk.vtkImageData()
    image.SetDimensions(SIDE, SIDE, SIDE)
    image.GetPointData().SetScalars(numpy_support.numpy_to_vtk(field.ravel(), deep=True))
    return image, cell, blob.get("threshold", 0.25)


def time_peer(edges: vtk.vtkFlyingEdges3D) -> float:
    times = []
    for _ in range(REPEATS):
        edges.Modified()
        started = time.perf_counter()
        edges.Update()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def time_game(program: str, path: str, cell: float) -> float:
    command = [program, "bench", "mesh", path, "--cell", str(cell), "--repeat", str(REPEATS)]
    return float(json.loads(subprocess.check_output(command))["median_ms"])


def compare(program: str, path: str) -> None:
    image, cell, threshold = ready_field(path)
    edges = vtk.vtkFlyingEdges3D()
    edges.SetInputData(image)
    edges.SetValue(0, threshold)
    edges.ComputeNormalsOn()
    edges.ComputeScalarsOff()
    rounds = [(time_peer(edges), time_game(program, path, cell), time_game(program, path, cell / 2))
              for _ in range(ROUNDS)]
    peer, game, finer = (statistics.median(times[i] for times in rounds) for i in range(3))
    print(f"{path}: VTK {peer:.3f} ms, Terraputt {game:.3f} ms: {peer / game:.1f} times as fast; "
          f"half the cell costs {finer / game:.1f} times as much")


if __name__ == "__main__":
    vtk.vtkSMPTools.Initialize(1)
    for blob_path in sys.argv[2:]:
        compare(sys.argv[1], blob_path)
