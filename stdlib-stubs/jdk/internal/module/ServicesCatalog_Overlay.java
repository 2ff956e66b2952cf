package jdk.internal.module;

import jdk.internal.jvmc.LazyModules;
import jdk.internal.loader.ClassLoaderValue;

class ServicesCatalog_Overlay {
    private static ClassLoaderValue<ServicesCatalog> CLV;

    public static ServicesCatalog getServicesCatalogOrNull(ClassLoader loader) {
        LazyModules.bootLayer();
        return CLV.get(loader);
    }
}
