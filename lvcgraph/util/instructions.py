"""Instructions for kernels that numba has no name for. LLVM has them on every processor."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core.extending import intrinsic

_BLOCK = ir.VectorType(ir.IntType(8), 64)


def _places_in_block(_: Any, block: Any, byte: Any) -> Any:
    """A bit for each of the first 64 bytes of a contiguous array, set where it equals `byte`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        own = builder.load(builder.bitcast(data, _BLOCK.as_pointer()), align=1)
        one = builder.insert_element(_BLOCK(None), arguments[1], ir.IntType(32)(0))
        wanted = builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), 64)(None))
        return builder.bitcast(builder.icmp_unsigned("==", own, wanted), ir.IntType(64))

    return (types.uint64(block, types.uint8), build) if block.layout == "C" else None


def _count_ones(_: Any, bits: Any) -> Any:
    return types.uint64(types.uint64), lambda _, builder, __, arguments: builder.ctpop(*arguments)


places_in_block: Any = intrinsic(_places_in_block)
count_ones: Any = intrinsic(_count_ones)
