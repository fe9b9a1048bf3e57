; ModuleID = '<stdin>'
source_filename = "crc32_packets.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@crc32_packets.table = internal unnamed_addr addrspace(3) global [256 x i32] undef, align 4
@.crctable = private unnamed_addr addrspace(1) constant [256 x i32] [i32 0, i32 1996959894, i32 -301047508, i32 -1727442502, i32 124634137, i32 1886057615, i32 -379345611, i32 -1637575261, i32 249268274, i32 2044508324, i32 -522852066, i32 -1747789432, i32 162941995, i32 2125561021, i32 -407360249, i32 -1866523247, i32 498536548, i32 1789927666, i32 -205950648, i32 -2067906082, i32 450548861, i32 1843258603, i32 -187386543, i32 -2083289657, i32 325883990, i32 1684777152, i32 -43845254, i32 -1973040660, i32 335633487, i32 1661365465, i32 -99664541, i32 -1928851979, i32 997073096, i32 1281953886, i32 -715111964, i32 -1570279054, i32 1006888145, i32 1258607687, i32 -770865667, i32 -1526024853, i32 901097722, i32 1119000684, i32 -608450090, i32 -1396901568, i32 853044451, i32 1172266101, i32 -589951537, i32 -1412350631, i32 651767980, i32 1373503546, i32 -925412992, i32 -1076862698, i32 565507253, i32 1454621731, i32 -809855591, i32 -1195530993, i32 671266974, i32 1594198024, i32 -972236366, i32 -1324619484, i32 795835527, i32 1483230225, i32 -1050600021, i32 -1234817731, i32 1994146192, i32 31158534, i32 -1731059524, i32 -271249366, i32 1907459465, i32 112637215, i32 -1614814043, i32 -390540237, i32 2013776290, i32 251722036, i32 -1777751922, i32 -519137256, i32 2137656763, i32 141376813, i32 -1855689577, i32 -429695999, i32 1802195444, i32 476864866, i32 -2056965928, i32 -228458418, i32 1812370925, i32 453092731, i32 -2113342271, i32 -183516073, i32 1706088902, i32 314042704, i32 -1950435094, i32 -54949764, i32 1658658271, i32 366619977, i32 -1932296973, i32 -69972891, i32 1303535960, i32 984961486, i32 -1547960204, i32 -725929758, i32 1256170817, i32 1037604311, i32 -1529756563, i32 -740887301, i32 1131014506, i32 879679996, i32 -1385723834, i32 -631195440, i32 1141124467, i32 855842277, i32 -1442165665, i32 -586318647, i32 1342533948, i32 654459306, i32 -1106571248, i32 -921952122, i32 1466479909, i32 544179635, i32 -1184443383, i32 -832445281, i32 1591671054, i32 702138776, i32 -1328506846, i32 -942167884, i32 1504918807, i32 783551873, i32 -1212326853, i32 -1061524307, i32 -306674912, i32 -1698712650, i32 62317068, i32 1957810842, i32 -355121351, i32 -1647151185, i32 81470997, i32 1943803523, i32 -480048366, i32 -1805370492, i32 225274430, i32 2053790376, i32 -468791541, i32 -1828061283, i32 167816743, i32 2097651377, i32 -267414716, i32 -2029476910, i32 503444072, i32 1762050814, i32 -144550051, i32 -2140837941, i32 426522225, i32 1852507879, i32 -19653770, i32 -1982649376, i32 282753626, i32 1742555852, i32 -105259153, i32 -1900089351, i32 397917763, i32 1622183637, i32 -690576408, i32 -1580100738, i32 953729732, i32 1340076626, i32 -776247311, i32 -1497606297, i32 1068828381, i32 1219638859, i32 -670225446, i32 -1358292148, i32 906185462, i32 1090812512, i32 -547295293, i32 -1469587627, i32 829329135, i32 1181335161, i32 -882789492, i32 -1134132454, i32 628085408, i32 1382605366, i32 -871598187, i32 -1156888829, i32 570562233, i32 1426400815, i32 -977650754, i32 -1296233688, i32 733239954, i32 1555261956, i32 -1026031705, i32 -1244606671, i32 752459403, i32 1541320221, i32 -1687895376, i32 -328994266, i32 1969922972, i32 40735498, i32 -1677130071, i32 -351390145, i32 1913087877, i32 83908371, i32 -1782625662, i32 -491226604, i32 2075208622, i32 213261112, i32 -1831694693, i32 -438977011, i32 2094854071, i32 198958881, i32 -2032938284, i32 -237706686, i32 1759359992, i32 534414190, i32 -2118248755, i32 -155638181, i32 1873836001, i32 414664567, i32 -2012718362, i32 -15766928, i32 1711684554, i32 285281116, i32 -1889165569, i32 -127750551, i32 1634467795, i32 376229701, i32 -1609899400, i32 -686959890, i32 1308918612, i32 956543938, i32 -1486412191, i32 -799009033, i32 1231636301, i32 1047427035, i32 -1362007478, i32 -640263460, i32 1088359270, i32 936918000, i32 -1447252397, i32 -558129467, i32 1202900863, i32 817233897, i32 -1111625188, i32 -893730166, i32 1404277552, i32 615818150, i32 -1160759803, i32 -841546093, i32 1423857449, i32 601450431, i32 -1285129682, i32 -1000256840, i32 1567103746, i32 711928724, i32 -1274298825, i32 -1022587231, i32 1510334235, i32 755167117]

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @crc32_packets(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef readonly align 4 captures(none) %2, ptr addrspace(1) noundef readonly align 1 captures(none) %3, ptr addrspace(1) noundef writeonly align 4 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %6 = tail call i32 @llvm.r600.read.tidig.x()
  %7 = icmp samesign ult i32 %6, 256
  br i1 %7, label %8, label %19

8:                                                ; preds = %8, %5
  %9 = phi i32 [ %17, %8 ], [ %6, %5 ]
  %10 = lshr i32 %9, 8
  %11 = and i32 %9, 255
  %12 = getelementptr inbounds nuw i32, ptr addrspace(1) @.crctable, i32 %11
  %13 = load i32, ptr addrspace(1) %12, align 4
  %14 = xor i32 %10, %13
  %15 = getelementptr inbounds i32, ptr addrspace(3) @crc32_packets.table, i32 %9
  store i32 %14, ptr addrspace(3) %15, align 4, !tbaa !3
  %16 = tail call i32 @llvm.r600.read.local.size.x() #4
  %17 = add nsw i32 %9, %16
  %18 = icmp slt i32 %17, 256
  br i1 %18, label %8, label %19

19:                                               ; preds = %8, %5
  tail call void @llvm.r600.group.barrier() #5
  %20 = tail call i32 @llvm.r600.read.tgid.x()
  %21 = tail call i32 @llvm.r600.read.local.size.x() #4
  %22 = mul nsw i32 %20, %21
  %23 = add nsw i32 %22, %6
  %24 = icmp slt i32 %23, %0
  br i1 %24, label %25, label %150

25:                                               ; preds = %19
  %26 = mul nsw i32 %1, %23
  %27 = getelementptr inbounds i8, ptr addrspace(1) %3, i32 %26
  %28 = getelementptr inbounds i32, ptr addrspace(1) %2, i32 %23
  %29 = load i32, ptr addrspace(1) %28, align 4, !tbaa !3
  %30 = icmp sgt i32 %29, 0
  br i1 %30, label %31, label %61

31:                                               ; preds = %25
  %32 = and i32 %29, 7
  %33 = icmp ult i32 %29, 8
  br i1 %33, label %38, label %34

34:                                               ; preds = %31
  %35 = and i32 %29, 2147483640
  br label %64

36:                                               ; preds = %64
  %37 = icmp eq i32 %32, 0
  br i1 %37, label %58, label %38

38:                                               ; preds = %36, %31
  %39 = phi i32 [ 0, %31 ], [ %147, %36 ]
  %40 = phi i32 [ -1, %31 ], [ %146, %36 ]
  %41 = icmp ne i32 %32, 0
  tail call void @llvm.assume(i1 %41)
  br label %42

42:                                               ; preds = %42, %38
  %43 = phi i32 [ %55, %42 ], [ %39, %38 ]
  %44 = phi i32 [ %54, %42 ], [ %40, %38 ]
  %45 = phi i32 [ %56, %42 ], [ 0, %38 ]
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %43
  %47 = load i8, ptr addrspace(1) %46, align 1, !tbaa !12
  %48 = trunc i32 %44 to i8
  %49 = xor i8 %47, %48
  %50 = zext i8 %49 to i32
  %51 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %50
  %52 = load i32, ptr addrspace(3) %51, align 4, !tbaa !3
  %53 = lshr i32 %44, 8
  %54 = xor i32 %52, %53
  %55 = add nuw nsw i32 %43, 1
  %56 = add i32 %45, 1
  %57 = icmp eq i32 %56, %32
  br i1 %57, label %58, label %42, !llvm.loop !13

58:                                               ; preds = %42, %36
  %59 = phi i32 [ %146, %36 ], [ %54, %42 ]
  %60 = xor i32 %59, -1
  br label %61

61:                                               ; preds = %58, %25
  %62 = phi i32 [ 0, %25 ], [ %60, %58 ]
  %63 = getelementptr inbounds i32, ptr addrspace(1) %4, i32 %23
  store i32 %62, ptr addrspace(1) %63, align 4, !tbaa !3
  br label %150

64:                                               ; preds = %64, %34
  %65 = phi i32 [ 0, %34 ], [ %147, %64 ]
  %66 = phi i32 [ -1, %34 ], [ %146, %64 ]
  %67 = phi i32 [ 0, %34 ], [ %148, %64 ]
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %69 = load i8, ptr addrspace(1) %68, align 1, !tbaa !12
  %70 = trunc i32 %66 to i8
  %71 = xor i8 %69, %70
  %72 = zext i8 %71 to i32
  %73 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %72
  %74 = load i32, ptr addrspace(3) %73, align 4, !tbaa !3
  %75 = lshr i32 %66, 8
  %76 = xor i32 %74, %75
  %77 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %78 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i32 1
  %79 = load i8, ptr addrspace(1) %78, align 1, !tbaa !12
  %80 = trunc i32 %76 to i8
  %81 = xor i8 %79, %80
  %82 = zext i8 %81 to i32
  %83 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %82
  %84 = load i32, ptr addrspace(3) %83, align 4, !tbaa !3
  %85 = lshr i32 %76, 8
  %86 = xor i32 %84, %85
  %87 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %88 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i32 2
  %89 = load i8, ptr addrspace(1) %88, align 1, !tbaa !12
  %90 = trunc i32 %86 to i8
  %91 = xor i8 %89, %90
  %92 = zext i8 %91 to i32
  %93 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %92
  %94 = load i32, ptr addrspace(3) %93, align 4, !tbaa !3
  %95 = lshr i32 %86, 8
  %96 = xor i32 %94, %95
  %97 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %98 = getelementptr inbounds nuw i8, ptr addrspace(1) %97, i32 3
  %99 = load i8, ptr addrspace(1) %98, align 1, !tbaa !12
  %100 = trunc i32 %96 to i8
  %101 = xor i8 %99, %100
  %102 = zext i8 %101 to i32
  %103 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %102
  %104 = load i32, ptr addrspace(3) %103, align 4, !tbaa !3
  %105 = lshr i32 %96, 8
  %106 = xor i32 %104, %105
  %107 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %108 = getelementptr inbounds nuw i8, ptr addrspace(1) %107, i32 4
  %109 = load i8, ptr addrspace(1) %108, align 1, !tbaa !12
  %110 = trunc i32 %106 to i8
  %111 = xor i8 %109, %110
  %112 = zext i8 %111 to i32
  %113 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %112
  %114 = load i32, ptr addrspace(3) %113, align 4, !tbaa !3
  %115 = lshr i32 %106, 8
  %116 = xor i32 %114, %115
  %117 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %118 = getelementptr inbounds nuw i8, ptr addrspace(1) %117, i32 5
  %119 = load i8, ptr addrspace(1) %118, align 1, !tbaa !12
  %120 = trunc i32 %116 to i8
  %121 = xor i8 %119, %120
  %122 = zext i8 %121 to i32
  %123 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %122
  %124 = load i32, ptr addrspace(3) %123, align 4, !tbaa !3
  %125 = lshr i32 %116, 8
  %126 = xor i32 %124, %125
  %127 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %128 = getelementptr inbounds nuw i8, ptr addrspace(1) %127, i32 6
  %129 = load i8, ptr addrspace(1) %128, align 1, !tbaa !12
  %130 = trunc i32 %126 to i8
  %131 = xor i8 %129, %130
  %132 = zext i8 %131 to i32
  %133 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %132
  %134 = load i32, ptr addrspace(3) %133, align 4, !tbaa !3
  %135 = lshr i32 %126, 8
  %136 = xor i32 %134, %135
  %137 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i32 %65
  %138 = getelementptr inbounds nuw i8, ptr addrspace(1) %137, i32 7
  %139 = load i8, ptr addrspace(1) %138, align 1, !tbaa !12
  %140 = trunc i32 %136 to i8
  %141 = xor i8 %139, %140
  %142 = zext i8 %141 to i32
  %143 = getelementptr inbounds nuw i32, ptr addrspace(3) @crc32_packets.table, i32 %142
  %144 = load i32, ptr addrspace(3) %143, align 4, !tbaa !3
  %145 = lshr i32 %136, 8
  %146 = xor i32 %144, %145
  %147 = add nuw nsw i32 %65, 8
  %148 = add i32 %67, 8
  %149 = icmp eq i32 %148, %35
  br i1 %149, label %36, label %64

150:                                              ; preds = %61, %19
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int*", !"u8*", !"u32*"}
!10 = !{!"int", !"int", !"int*", !"uchar*", !"uint*"}
!11 = !{!"", !"", !"const", !"const", !""}
!12 = !{!5, !5, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.unroll.disable"}
