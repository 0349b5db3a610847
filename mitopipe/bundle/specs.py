"""The two networks of a model, as its manifest and a training config describe them."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from mitopipe.core.settings import Record

# fmt: off
DetectorArchitecture = Literal[
    "yolo-mini", "yolo-lean",
    "yolo11n", "yolo11s", "yolo11m", "yolo11l", "yolo11x",
    "yolo12n", "yolo12s", "yolo12m", "yolo12l", "yolo12x",
    "yolo26n", "yolo26s", "yolo26m", "yolo26l", "yolo26x",
]
# fmt: on
OWN_STRIDES_PX = {"yolo-mini": (8,), "yolo-lean": (16,)}
"""mitopipe's own architectures have one output grid, since mitoses have one size."""
Spread = Annotated[float, Field(gt=0)]


class _Spec(Record):
    mpp: float = Field(ge=0.1, le=1)
    others: tuple[Self, ...] = Field(default=(), max_length=15)
    """The further members of an ensemble. All members are shown the same pixels."""

    _SHARED: ClassVar[tuple[str, ...]] = ("mpp",)

    @property
    def members(self) -> tuple[Self, ...]:
        return (self.model_copy(update={"others": ()}), *self.others)

    @model_validator(mode="after")
    def _check_members(self) -> Self:
        if any(other.others for other in self.others):
            raise ValueError("a member of an ensemble has members of its own")
        for name in self._SHARED:
            if len(values := {getattr(member, name) for member in self.members}) > 1:
                raise ValueError(f"the members of an ensemble differ in {name}: {sorted(values)}")
        return self


class DetectorSpec(_Spec):
    architecture: DetectorArchitecture = "yolo-mini"
    classes: Literal[1, 2] = 1
    """The second class is the look-alike. It only serves training."""
    stride_px: Literal[8] = 8
    """The spacing of the finest output grid that any architecture has."""

    @property
    def member_strides_px(self) -> tuple[tuple[int, ...], ...]:
        """For each network of an ensemble, the spacing of each of its output grids."""
        return tuple(OWN_STRIDES_PX.get(m.architecture, (8, 16, 32)) for m in self.members)


class ClassifierSpec(_Spec):
    architecture: str = Field(pattern=r"^\w[\w.-]*$")
    """A timm model name."""
    feature_stage: int = -1
    """The timm feature map that is pooled; later stages are dropped."""
    stem_pool: bool = True
    """False removes a ResNet's max-pool, which doubles its resolution."""
    activation: Literal["hard_swish", "relu"] | None = None
    """In place of the model's own, which may be slow on a CPU."""
    input_px: int = Field(ge=16, le=176)
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[Spread, Spread, Spread] = (0.229, 0.224, 0.225)
    atypical: bool = True
    """Whether it has learned both subtypes. If not, its second output means nothing."""

    _SHARED = ("mpp", "input_px")
