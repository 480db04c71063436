"""A tower in MuJoCo. The model is in centimetres and grams, where its tolerances suit dice."""

from collections.abc import Sequence
from functools import cache
from typing import Final

import mujoco
import numpy as np
from numpy.typing import NDArray

from dicehall.games.dice_and_towers.physics.poses import BANNER_SHAPE, Pose
from dicehall.games.dice_and_towers.physics.solids import BANNER, solid

_MM: Final = 0.1
_SCALE: Final = np.array([_MM, _MM, _MM, 1, 1, 1, 1])
# MuJoCo would print each warning and write it to a file. `is_unstable` reads them instead.
mujoco.set_mju_user_warning(lambda message: None)


def _numbers(values: Sequence[float], scale: float = _MM) -> str:
    return " ".join(f"{value * scale:.9f}" for value in values)


@cache
def _mesh(shape: int) -> str:
    corners = " ".join(_numbers(corner) for corner in solid(shape).corners)
    return f'<mesh name="d{shape}" vertex="{corners}"/>'


def _body(shape: int) -> str:
    geoms = f'<geom type="mesh" mesh="d{shape}"/>'
    if shape == BANNER_SHAPE:
        geoms = "".join(
            f'<geom type="box" pos="{_numbers(plank.centre)}" '
            f'size="{_numbers(plank.size, _MM / 2)}" euler="0 0 {plank.turn}"/>'
            for plank in BANNER
        )
    return f"<body><freejoint/>{geoms}</body>"


class World:
    def __init__(self, shapes: Sequence[int], poses: Sequence[Pose], step: float) -> None:
        self._model = mujoco.MjModel.from_xml_string(f"""
            <mujoco>
              <option timestep="{step}" gravity="0 0 -981" integrator="implicitfast"
                      solver="Newton" cone="elliptic" impratio="10">
                <flag multiccd="enable" nativeccd="enable" autoreset="disable"/>
              </option>
              <size memory="4M"/>
              <default>
                <geom density="1.2" condim="3" friction="0.4"
                      solref="0.001 1" solimp="0.999 0.999 0.001"/>
              </default>
              <asset>{"".join(map(_mesh, set(shapes) - {BANNER_SHAPE}))}</asset>
              <worldbody>
                <geom type="plane" size="0 0 1"/>
                {"".join(map(_body, shapes))}
              </worldbody>
            </mujoco>""")
        self._data = mujoco.MjData(self._model)
        self._data.qpos[:] = (np.array(poses) * _SCALE).ravel()

    def advance(self, seconds: float) -> None:
        mujoco.mj_step(self._model, self._data, round(seconds / self._model.opt.timestep))

    def loosen(self) -> None:
        """Trades accuracy for speed, once the verdict is in and the rest is for show."""
        self._model.opt.timestep = 0.002
        self._model.opt.cone = mujoco.mjtCone.mjCONE_PYRAMIDAL
        self._model.opt.impratio = 1
        self._model.opt.iterations = 12
        self._model.geom_solref[:] = (0.004, 0.5)
        self._model.geom_solimp[:, :2] = 0.95
        # Felt stops a rolling die, which a bare plane would not.
        self._model.dof_damping[:] = self._model.dof_M0 * 2.5

    @property
    def places(self) -> NDArray[np.float64]:
        """A row for each piece, laid out as a pose is."""
        places: NDArray[np.float64] = self._data.qpos.reshape(-1, 7) / _SCALE
        return places

    @property
    def is_unstable(self) -> bool:
        return bool(self._data.warning.number.any()) or not np.isfinite(self._data.qpos).all()

    def deepest_overlap(self, pieces: int) -> float:
        """In mm, among the table and this many of the first pieces."""
        contacts = self._data.contact
        among = (self._model.geom_bodyid[contacts.geom] <= pieces).all(axis=1)
        return float(-contacts.dist[among].min(initial=0) / _MM)

    def touching_last(self) -> set[int]:
        """What the last piece touches: other pieces by index, and -1 for the table."""
        pairs = self._model.geom_bodyid[self._data.contact.geom] - 1
        last = self._model.nbody - 2
        return set(pairs[(pairs == last).any(axis=1)].ravel().tolist()) - {last}
