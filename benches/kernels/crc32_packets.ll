; ModuleID = 'crc32_packets.cu'
source_filename = "crc32_packets.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ13crc32_packetsE5table = internal unnamed_addr addrspace(3) global [256 x i32] undef, align 4
@.crctable = private unnamed_addr constant [256 x i32] [i32 0, i32 1996959894, i32 -301047508, i32 -1727442502, i32 124634137, i32 1886057615, i32 -379345611, i32 -1637575261, i32 249268274, i32 2044508324, i32 -522852066, i32 -1747789432, i32 162941995, i32 2125561021, i32 -407360249, i32 -1866523247, i32 498536548, i32 1789927666, i32 -205950648, i32 -2067906082, i32 450548861, i32 1843258603, i32 -187386543, i32 -2083289657, i32 325883990, i32 1684777152, i32 -43845254, i32 -1973040660, i32 335633487, i32 1661365465, i32 -99664541, i32 -1928851979, i32 997073096, i32 1281953886, i32 -715111964, i32 -1570279054, i32 1006888145, i32 1258607687, i32 -770865667, i32 -1526024853, i32 901097722, i32 1119000684, i32 -608450090, i32 -1396901568, i32 853044451, i32 1172266101, i32 -589951537, i32 -1412350631, i32 651767980, i32 1373503546, i32 -925412992, i32 -1076862698, i32 565507253, i32 1454621731, i32 -809855591, i32 -1195530993, i32 671266974, i32 1594198024, i32 -972236366, i32 -1324619484, i32 795835527, i32 1483230225, i32 -1050600021, i32 -1234817731, i32 1994146192, i32 31158534, i32 -1731059524, i32 -271249366, i32 1907459465, i32 112637215, i32 -1614814043, i32 -390540237, i32 2013776290, i32 251722036, i32 -1777751922, i32 -519137256, i32 2137656763, i32 141376813, i32 -1855689577, i32 -429695999, i32 1802195444, i32 476864866, i32 -2056965928, i32 -228458418, i32 1812370925, i32 453092731, i32 -2113342271, i32 -183516073, i32 1706088902, i32 314042704, i32 -1950435094, i32 -54949764, i32 1658658271, i32 366619977, i32 -1932296973, i32 -69972891, i32 1303535960, i32 984961486, i32 -1547960204, i32 -725929758, i32 1256170817, i32 1037604311, i32 -1529756563, i32 -740887301, i32 1131014506, i32 879679996, i32 -1385723834, i32 -631195440, i32 1141124467, i32 855842277, i32 -1442165665, i32 -586318647, i32 1342533948, i32 654459306, i32 -1106571248, i32 -921952122, i32 1466479909, i32 544179635, i32 -1184443383, i32 -832445281, i32 1591671054, i32 702138776, i32 -1328506846, i32 -942167884, i32 1504918807, i32 783551873, i32 -1212326853, i32 -1061524307, i32 -306674912, i32 -1698712650, i32 62317068, i32 1957810842, i32 -355121351, i32 -1647151185, i32 81470997, i32 1943803523, i32 -480048366, i32 -1805370492, i32 225274430, i32 2053790376, i32 -468791541, i32 -1828061283, i32 167816743, i32 2097651377, i32 -267414716, i32 -2029476910, i32 503444072, i32 1762050814, i32 -144550051, i32 -2140837941, i32 426522225, i32 1852507879, i32 -19653770, i32 -1982649376, i32 282753626, i32 1742555852, i32 -105259153, i32 -1900089351, i32 397917763, i32 1622183637, i32 -690576408, i32 -1580100738, i32 953729732, i32 1340076626, i32 -776247311, i32 -1497606297, i32 1068828381, i32 1219638859, i32 -670225446, i32 -1358292148, i32 906185462, i32 1090812512, i32 -547295293, i32 -1469587627, i32 829329135, i32 1181335161, i32 -882789492, i32 -1134132454, i32 628085408, i32 1382605366, i32 -871598187, i32 -1156888829, i32 570562233, i32 1426400815, i32 -977650754, i32 -1296233688, i32 733239954, i32 1555261956, i32 -1026031705, i32 -1244606671, i32 752459403, i32 1541320221, i32 -1687895376, i32 -328994266, i32 1969922972, i32 40735498, i32 -1677130071, i32 -351390145, i32 1913087877, i32 83908371, i32 -1782625662, i32 -491226604, i32 2075208622, i32 213261112, i32 -1831694693, i32 -438977011, i32 2094854071, i32 198958881, i32 -2032938284, i32 -237706686, i32 1759359992, i32 534414190, i32 -2118248755, i32 -155638181, i32 1873836001, i32 414664567, i32 -2012718362, i32 -15766928, i32 1711684554, i32 285281116, i32 -1889165569, i32 -127750551, i32 1634467795, i32 376229701, i32 -1609899400, i32 -686959890, i32 1308918612, i32 956543938, i32 -1486412191, i32 -799009033, i32 1231636301, i32 1047427035, i32 -1362007478, i32 -640263460, i32 1088359270, i32 936918000, i32 -1447252397, i32 -558129467, i32 1202900863, i32 817233897, i32 -1111625188, i32 -893730166, i32 1404277552, i32 615818150, i32 -1160759803, i32 -841546093, i32 1423857449, i32 601450431, i32 -1285129682, i32 -1000256840, i32 1567103746, i32 711928724, i32 -1274298825, i32 -1022587231, i32 1510334235, i32 755167117]

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @crc32_packets(i32 noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = icmp samesign ult i32 %6, 256
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br i1 %7, label %9, label %20

9:                                                ; preds = %5, %9
  %10 = phi i32 [ %18, %9 ], [ %6, %5 ]
  %11 = lshr i32 %10, 8
  %12 = zext nneg i32 %10 to i64
  %13 = getelementptr inbounds nuw i32, ptr @.crctable, i64 %12
  %14 = load i32, ptr %13, align 4
  %15 = xor i32 %11, %14
  %16 = zext nneg i32 %10 to i64
  %17 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ13crc32_packetsE5table to ptr), i64 %16
  store i32 %15, ptr %17, align 4, !tbaa !3
  %18 = add nuw nsw i32 %10, %8
  %19 = icmp samesign ult i32 %18, 256
  br i1 %19, label %9, label %20, !llvm.loop !7

20:                                               ; preds = %9, %5
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %21 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %22 = mul nuw nsw i32 %21, %8
  %23 = add nuw nsw i32 %22, %6
  %24 = icmp slt i32 %23, %0
  br i1 %24, label %25, label %88

25:                                               ; preds = %20
  %26 = mul nsw i32 %1, %23
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds i8, ptr %3, i64 %27
  %29 = zext nneg i32 %23 to i64
  %30 = getelementptr inbounds nuw i32, ptr %2, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  %32 = icmp sgt i32 %31, 0
  br i1 %32, label %33, label %57

33:                                               ; preds = %25
  %34 = and i32 %31, 1
  %35 = icmp eq i32 %31, 1
  br i1 %35, label %40, label %36

36:                                               ; preds = %33
  %37 = and i32 %31, 2147483646
  br label %60

38:                                               ; preds = %60
  %39 = icmp eq i32 %34, 0
  br i1 %39, label %54, label %40

40:                                               ; preds = %38, %33
  %41 = phi i32 [ 0, %33 ], [ %85, %38 ]
  %42 = phi i32 [ -1, %33 ], [ %84, %38 ]
  %43 = icmp ne i32 %34, 0
  tail call void @llvm.assume(i1 %43)
  %44 = zext nneg i32 %41 to i64
  %45 = getelementptr inbounds nuw i8, ptr %28, i64 %44
  %46 = load i8, ptr %45, align 1, !tbaa !9
  %47 = trunc i32 %42 to i8
  %48 = xor i8 %46, %47
  %49 = zext i8 %48 to i64
  %50 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ13crc32_packetsE5table to ptr), i64 %49
  %51 = load i32, ptr %50, align 4, !tbaa !3
  %52 = lshr i32 %42, 8
  %53 = xor i32 %51, %52
  br label %54

54:                                               ; preds = %38, %40
  %55 = phi i32 [ %84, %38 ], [ %53, %40 ]
  %56 = xor i32 %55, -1
  br label %57

57:                                               ; preds = %54, %25
  %58 = phi i32 [ 0, %25 ], [ %56, %54 ]
  %59 = getelementptr inbounds nuw i32, ptr %4, i64 %29
  store i32 %58, ptr %59, align 4, !tbaa !3
  br label %88

60:                                               ; preds = %60, %36
  %61 = phi i32 [ 0, %36 ], [ %85, %60 ]
  %62 = phi i32 [ -1, %36 ], [ %84, %60 ]
  %63 = phi i32 [ 0, %36 ], [ %86, %60 ]
  %64 = zext nneg i32 %61 to i64
  %65 = getelementptr inbounds nuw i8, ptr %28, i64 %64
  %66 = load i8, ptr %65, align 1, !tbaa !9
  %67 = trunc i32 %62 to i8
  %68 = xor i8 %66, %67
  %69 = zext i8 %68 to i64
  %70 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ13crc32_packetsE5table to ptr), i64 %69
  %71 = load i32, ptr %70, align 4, !tbaa !3
  %72 = lshr i32 %62, 8
  %73 = xor i32 %71, %72
  %74 = zext nneg i32 %61 to i64
  %75 = getelementptr inbounds nuw i8, ptr %28, i64 %74
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 1
  %77 = load i8, ptr %76, align 1, !tbaa !9
  %78 = trunc i32 %73 to i8
  %79 = xor i8 %77, %78
  %80 = zext i8 %79 to i64
  %81 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ13crc32_packetsE5table to ptr), i64 %80
  %82 = load i32, ptr %81, align 4, !tbaa !3
  %83 = lshr i32 %73, 8
  %84 = xor i32 %82, %83
  %85 = add nuw nsw i32 %61, 2
  %86 = add i32 %63, 2
  %87 = icmp eq i32 %86, %37
  br i1 %87, label %38, label %60, !llvm.loop !10

88:                                               ; preds = %20, %57
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!5, !5, i64 0}
!10 = distinct !{!10, !8}
